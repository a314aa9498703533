"""What has become of a reply since Send was pressed, for a page that still shows it as leaving."""

from dataclasses import asdict, dataclass
from uuid import UUID

from django.http import JsonResponse
from django.urls import reverse

from campaign.models import Campaign
from mailturns.actions.unsent import stuck
from mailturns.models import Draft, OutgoingMail, Reply

State = OutgoingMail.State


@dataclass(frozen=True)
class SendStatus:
    """The notice to show. With no `words`, the reply is still on its way. `level` is its CSS class."""

    words: str = ""
    level: str = ""
    link: str = ""
    url: str = ""
    # False while it is worth asking again.
    is_final: bool = True


def report_on_reply(campaign: Campaign, key: UUID) -> JsonResponse:
    # The draft is read first, since the transaction that deletes it makes the reply.
    if draft := Draft.objects.filter(turn__campaign=campaign, key=key).first():
        status = _of_draft(draft, campaign)
    elif reply := Reply.objects.filter(turn__campaign=campaign, draft_key=key).first():
        status = _of_reply(reply, campaign)
    else:
        status = SendStatus("That reply was not sent, and its draft has been discarded.")
    return JsonResponse(asdict(status))


def _of_draft(draft: Draft, campaign: Campaign) -> SendStatus:
    cast = draft.turn.characters
    if draft.send_at or not cast:
        return SendStatus(is_final=False)
    url = f"{reverse('reply', args=[campaign.slug, cast[0].pk])}?draft={draft.key}"
    yours = f"Your reply to {draft.turn.names}"
    if draft.warning:
        words = f"{yours} was stopped, and not sent. {draft.warning}"
        return SendStatus(words, "error", "Open the turn", url)
    return SendStatus(f"{yours} was taken back, and not sent.", "", "Open the draft", url)


def _of_reply(reply: Reply, campaign: Campaign) -> SendStatus:
    yours = f"Your reply to {reply.turn.names}"
    url = reverse("reply", args=[campaign.slug, reply.turn.characters[0].pk])
    if reply.withdrawn_at:
        return SendStatus(f"{yours} has been withdrawn.", "", "Open the turn", url)
    mails = campaign.outgoing.filter(kind="reply", part__turn=reply.turn)
    states = set(mails.values_list("state", flat=True))
    if stuck(mails).exists():
        tray = f"{reverse('held', args=[campaign.slug])}#unsent"
        words = f"{yours} is in the story, but its mail has not left."
        return SendStatus(words, "error", "See why", tray, False)
    if State.QUEUED in states:
        return SendStatus(f"{yours} is in the story, and its mail is leaving.", "success", is_final=False)
    if State.SENT in states:
        words = f"{yours} was sent."
    elif State.PRACTICE in states:
        words = f"{yours} was sent to the practice mailbox."
    else:
        words = f"{yours} is in the story. No mail went to a player."
    return SendStatus(words, "success", "Open the next turn", url)
