"""Works out a mail's text, token and files before the transaction that files it."""

from functools import partial

from django.db.models import QuerySet
from django.db.models.functions import Length

from campaign.prepared import Prepared
from mailturns.attachments import keep_file
from mailturns.intake.checks import Arrival
from mailturns.models import IncomingMail, Original, OutgoingMail
from mailturns.reading import ParsedMail, Reading
from mailturns.routing import answered_mail, find_joining, find_tokens, only_campaign

QUOTABLE = 4
# How many of the writer's earlier mails are compared with this one, and the most bytes that each may have.
_EARLIER, _LARGEST_EARLIER = 5, 1_000_000


def examine(mail: IncomingMail) -> Arrival:
    """Read a stored mail. Set its token and campaign, unsaved, if its text shows them."""
    raw, first_placed = mail.raw, (mail.token_id, mail.campaign_id)
    opened = ParsedMail(raw)
    answered = answered_mail(opened.headers)
    quotable = _quotable(mail, answered)
    reading = Reading(opened, quotable, partial(_earlier_mails, mail))
    # A bounce has our code in the headers that it returns.
    quoted = "\n".join([reading.text, reading.cut, raw.decode("latin-1") if reading.kind == "bounce" else ""])
    is_placed = bool(mail.token and answered)
    answered = answered or answered_mail(reading.headers, quoted)
    tokens = [mail.token] if mail.token else find_tokens(reading.headers, mail.envelope_to, quoted)
    joining = None if tokens else find_joining(reading.headers, mail.envelope_to, answered)
    if joining:
        mail.campaign = joining.campaign
    elif len(tokens) == 1:
        mail.token, mail.campaign = tokens[0], only_campaign(tokens, mail.sender)
    elif answered and reading.kind == "bounce":
        mail.campaign = answered.campaign
    if not is_placed and (likelier := _quotable(mail, answered)) != quotable:
        reading = Reading(opened, likelier, partial(_earlier_mails, mail))
    if mail.token and mail.token.is_referees:
        # These are worked out now, and not under the campaign's lock.
        _ = reading.other_text, reading.quote_doubt, reading.exchange, reading.other_exchange
    files = [
        keep_file(mail.campaign, file.name, file.content_type, file.data)
        for file in reading.attachments
        if mail.campaign and (mail.token or joining) and (reading.kind == "reply" or mail.vouched)
    ]
    was_rerouted = first_placed != (mail.token_id, mail.campaign_id)
    return Arrival(mail, reading, tokens, answered, files, joining, was_rerouted)


@Prepared
def _latest_texts(token: int) -> QuerySet[OutgoingMail, str]:
    return OutgoingMail.objects.filter(token=token).order_by("-id").values_list("text", flat=True)[:QUOTABLE]


def _quotable(mail: IncomingMail, answered: OutgoingMail | None) -> list[str]:
    """Return our texts that this mail probably quotes: the mail that it answers, and its token's latest."""
    latest = _latest_texts(mail.token_id) if mail.token_id else []
    return list(dict.fromkeys([*([answered.text] if answered else []), *latest]))


def _earlier_mails(mail: IncomingMail) -> list[bytes]:
    """Return the last few mails that this person sent to this campaign from this address, newest first."""
    if not mail.token:
        return []
    theirs = Original.objects.filter(
        mail__campaign=mail.campaign_id or 0,
        mail__token__person=mail.token.person_id,
        mail__sender=mail.sender,
        mail__state=IncomingMail.State.FILED,
    )
    small = theirs.alias(size=Length("raw")).filter(size__lte=_LARGEST_EARLIER)
    return [bytes(raw) for raw in small.order_by("-mail").values_list("raw", flat=True)[:_EARLIER]]
