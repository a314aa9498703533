"""Seats the cast, and afterwards compares the database and the mailboxes with the script."""

from collections.abc import Iterator, Mapping
from itertools import accumulate

from benchmarks.fault_run.relay import Received
from benchmarks.fault_run.script import Player
from campaign.actions import create_campaign
from campaign.models import Campaign
from campaign.people import person_at
from characters.models import Character
from mailturns.actions.players import add_character
from mailturns.actions.unsent import count_unsent
from mailturns.jobs import lanes, triggers
from mailturns.models import IncomingMail, OutgoingMail, Part
from timelines.checker import present
from traveller.calendar import DEFAULT_START
from traveller.durations import parse_duration
from traveller.places import parse_place

Inboxes = Mapping[str, list[Received]]


def seat(players: list[Player]) -> None:
    # The welcomes are left for the site to send.
    with triggers.using(lambda task, row_id: None):
        for slug, referee in {player.campaign: player.referee for player in players}.items():
            create_campaign(slug, referee=referee, by=None)
        for player in players:
            campaign, referee_person = Campaign.objects.get(slug=player.campaign), person_at(player.referee)
            add_character(
                campaign, player.name, player=player.address, at=parse_place("Regina"), by=referee_person
            )


def is_busy() -> bool:
    return lanes.pending(IncomingMail).exists() or bool(count_unsent())


def figures(inboxes: Inboxes) -> dict[str, int]:
    arrived = [mail.message_id for inbox in inboxes.values() for mail in inbox]
    incoming = IncomingMail.objects
    return {
        "Mails stored": incoming.count(),
        "Mails filed": incoming.filter(state="filed").count(),
        "Mails known as duplicates": incoming.filter(state="duplicate").count(),
        "Mails filed at a later attempt": incoming.filter(attempts__gt=1).count(),
        "Mails sent": len(set(arrived)),
        "Repeats sent": len(arrived) - len(set(arrived)),
    }


def breaches(players: list[Player], inboxes: Inboxes) -> Iterator[str]:
    for player in players:
        yield from _of_player(player, inboxes.get(player.address, []))
    for mail in IncomingMail.objects.exclude(state__in=["filed", "duplicate"]):
        yield f"Incoming mail {mail.pk} is {mail.state}. {mail.reason}"
    arrived = {(address, mail.message_id) for address, inbox in inboxes.items() for mail in inbox}
    queued = set(OutgoingMail.objects.exclude(state="dropped").values_list("to", "message_id"))
    for address, message_id in sorted(queued - arrived):
        yield f"{message_id} never reached {address}."
    for address, message_id in sorted(arrived - queued):
        yield f"{message_id} reached {address}, and the outbox has no such mail."


def _of_player(player: Player, inbox: list[Received]) -> Iterator[str]:
    character = Character.objects.get(name=player.name)
    parts = list(Part.objects.filter(character=character).order_by("number"))
    filed = [tuple(part.submissions.order_by("id").values_list("text", flat=True)) for part in parts]
    if filed != [*(turn.submissions for turn in player.turns), ()]:
        yield f"{player.name}’s turns are not filed once and in order: {filed}"

    # A repeat under another Message-ID stays in this list, and so is a breach.
    replies = {mail.message_id: mail.text.splitlines()[0] for mail in inbox if mail.kind == "reply"}
    if list(replies.values()) != [turn.reply for turn in player.turns]:
        yield f"{player.name}’s replies did not arrive once and in order: {list(replies.values())}"

    lengths = (parse_duration(f"{turn.days} days") for turn in player.turns)
    dates = list(accumulate(lengths, initial=DEFAULT_START))[1:]
    moved = [part.span.date for part in parts if part.span]
    if moved != dates or present(character).date != dates[-1]:
        yield f"{player.name}’s clock did not move once for each reply: {moved}, not {dates}"
