"""List-Unsubscribe, by link or by mail (RFC 2369, RFC 8058)."""

from django.db import transaction

from campaign.models import Refereeship
from mailturns.models import OptOut, Seat


@transaction.atomic
def opt_out(choice: OptOut) -> None:
    """Stop a character's nudges or a referee's digest. The link needs no sign-in, so it does no more."""
    if choice.character_id:
        seat = Seat.objects.filter(character=choice.character_id, character__player=choice.person_id)
        seat.update(wants_nudges=False)
    else:
        digests = choice.campaign.refereeships.filter(person=choice.person_id, hears=Refereeship.Hears.DIGEST)
        digests.update(hears=Refereeship.Hears.NOTHING)
