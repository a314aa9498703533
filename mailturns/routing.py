"""Whose mail it is. The token alone sets the character and the role; From is easy to forge."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet

from campaign.models import Campaign, Person
from campaign.prepared import Prepared
from mailturns.addresses import (
    addressed_by_subject,
    application_addressed,
    codes_in,
    door_addressed,
    is_our_id,
    is_ours,
    opt_out_addressed,
    tokens_addressed,
)
from mailturns.inboxes import is_same_inbox, same_inbox_as
from mailturns.models import Application, Door, IncomingMail, KnownSender, OutgoingMail, Token
from mailturns.reading import Headers, read_headers

# The columns of an answered mail that filing needs. Loading the others would slow every mail.
_OF_USE = ("kind", "to", "text", "campaign", "character", "token", "application", "wish", "state")


@Prepared
def _marked(mark: str) -> QuerySet[OutgoingMail]:
    return OutgoingMail.objects.filter(Q(code=mark) | Q(provider_id=mark)).only(*_OF_USE)


def answered_mail(headers: Headers, text: str = "") -> OutgoingMail | None:
    """Return the nearest of our mails that this one refers to, by its headers or a code in `text`."""
    marks = [next(iter(codes_in(reference)), reference) for reference in headers.references[:50]]
    return next((mail for mark in [*marks, *codes_in(text)] for mail in _marked(mark)), None)


def is_own_mail(headers: Headers) -> bool:
    """Whether Xboat wrote it. Proton Bridge drops our header, and keeps our Message-ID."""
    # A client that reuses the ID for its answer also refers to it.
    return headers.own or (is_our_id(headers.message_id) and headers.message_id not in headers.references)


def is_direct_answer(headers: Headers) -> bool:
    """Whether it answers our mail itself. An answer to a forwarded copy has ours further back."""
    nearest = next(iter(headers.references), "")
    if is_our_id(nearest) or (nearest and _marked(nearest)):
        return True
    # Its writer pressed Reply on their own last mail to the game.
    return bool(nearest) and IncomingMail.objects.filter(sender=headers.sender, message_id=nearest).exists()


def recipients_of(headers: Headers, envelope_to: Sequence[str]) -> list[str]:
    recipients = [*envelope_to, *headers.recipients]
    return [*recipients, *addressed_by_subject(headers.subject, recipients)]


def is_known_sender(token: Token, sender: str) -> bool:
    if is_same_inbox(sender, token.person.email):
        return True
    others = KnownSender.objects.filter(campaign=token.character.campaign_id, person=token.person_id)
    return others.filter(same_inbox_as(sender, "address")).exists()


def find_tokens(headers: Headers, envelope_to: Sequence[str], text: str = "") -> list[Token]:
    recipients = recipients_of(headers, envelope_to)
    if tokens := tokens_addressed(recipients):
        return tokens
    if opt_out_addressed(recipients) or joining_addressed(recipients):
        return []
    # Only the nearest mail counts: a reply to a private notice must not reach the copy behind it.
    answered = answered_mail(headers, text)
    if not (answered and answered.token):
        return []
    # A referee who writes to a friend about a turn keeps its References, and must not be relayed.
    is_to_the_game = any(map(is_ours, recipients))
    if is_known_sender(answered.token, headers.sender):
        return [answered.token] if is_to_the_game or not answered.token.is_referees else []
    # It will be held as from a new address, just as if it had come to the reply address.
    return [answered.token] if is_to_the_game and is_direct_answer(headers) else []


def joining_addressed(recipients: Sequence[str]) -> Application | Door | None:
    return application_addressed(recipients) or door_addressed(recipients)


def find_joining(
    headers: Headers, envelope_to: Sequence[str], answered: OutgoingMail | None
) -> Application | Door | None:
    """Return the application or door that a mail is for, by its address or by the mail that it answers."""
    is_by_code = answered and (is_same_inbox(answered.to, headers.sender) or is_direct_answer(headers))
    by_code = answered.application if answered and is_by_code else None
    return joining_addressed(recipients_of(headers, envelope_to)) or by_code


def campaigns_of_sender(sender: str) -> list[Campaign]:
    """List the campaigns that this address plays in or referees. A mere claim to it does not count."""
    people = Person.objects.filter(same_inbox_as(sender, "email"))
    known = KnownSender.objects.filter(same_inbox_as(sender, "address"))
    return list(
        Campaign.objects.filter(
            Q(pk__in=Campaign.objects.filter(referees__in=people))
            | Q(pk__in=Campaign.objects.filter(characters__player__in=people))
            | Q(pk__in=known.exclude(trust=KnownSender.Trust.CLAIMED).values("campaign"))
        )
    )


def _campaigns(tokens: Sequence[Token], sender: str) -> list[Campaign]:
    return list({token.character.campaign for token in tokens}) or campaigns_of_sender(sender)


def only_campaign(tokens: Sequence[Token], sender: str) -> Campaign | None:
    """Return the campaign whose referee may see the mail, or None if it could belong to several."""
    campaigns = _campaigns(tokens, sender)
    return campaigns[0] if len(campaigns) == 1 else None


def campaigns_concerned(mail: IncomingMail) -> list[Campaign]:
    return _campaigns(find_tokens(read_headers(mail.raw), mail.envelope_to), mail.sender)
