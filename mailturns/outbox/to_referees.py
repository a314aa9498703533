"""Each kind of mail that a referee gets. Each says at the top where a reply to it goes."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import QuerySet

from campaign.access import refereeships
from campaign.models import Campaign, Person, Refereeship
from campaign.prepared import Prepared, insert
from mailturns.attachments import MOST_OUTGOING_BYTES
from mailturns.links import page_url
from mailturns.models import Attachment, IncomingMail, OptOut, Part, Submission, Token, Turn
from mailturns.models.turns import names_of
from mailturns.outbox.queueing import drop_overdue, lane_of, queue_mail
from mailturns.queue import Decisions, submissions_of
from timelines.checker import present
from timelines.visible import own_step

KINDS = ("copy", "notice", "digest")
RELAYED = "A reply to this mail goes to"
NOT_RELAYED = "For the referee only. A reply to this mail reaches no player."
HOW_TO_ANSWER = (
    "Write the story above the quote. On lines of their own, “/time 2 weeks” moves the clock, "
    "“/at Efate” sets the place, and “/note” keeps the rest of your mail private."
)
# Strangers can cause the notices that lead to these pages. So those stop short of the cap on automatic mail,
# and leave the rest of it to the others. The pages still list everything.
SHARES_OF_THE_CAP = {"application": 0.5, "joining": 0.5, "held": 0.75}


def _eager(campaign: Campaign) -> list[Person]:
    """Those who want to hear of each thing at once."""
    return [one.person for one in refereeships(campaign.pk) if one.hears == Refereeship.Hears.EACH]


@Prepared
def _submissions(turn: int) -> QuerySet[Submission, Any]:
    standing = Submission.objects.filter(part__turn=turn, withdrawn_at=None)
    return standing.values_list("pk", "part__character__name", "text", "remark")


@Prepared
def _files(submission: int) -> QuerySet[Attachment]:
    return Attachment.objects.filter(submissions=submission)


@Prepared
def _first_copy(part: int, referee: int) -> QuerySet[Token, Any]:
    earlier = Token.objects.filter(part=part, person=referee).order_by("id")
    return earlier.values_list("mails__message_id", flat=True)[:1]


def copy_of_turn(part: Part, newest: Submission) -> None:
    """Mail the whole open turn to each referee. Its reply is relayed, so it holds no note or verdict."""
    turn, campaign = part.turn, part.character.campaign
    if not (referees := _eager(campaign)):
        return
    cast, stamp = turn.characters, turn.stamp()
    names, is_scene = names_of(cast), len(cast) > 1
    submissions = {
        pk: {"name": name, "text": text, "remark": remark, "files": _files(pk)}
        for pk, name, text, remark in _submissions(turn.pk)
    }
    context = {
        "banner": f"{RELAYED} the {'players' if is_scene else 'player'} of {names}.",
        "submissions": list(submissions.values()),
        "rolls": turn.players_rolls(),
        "status": None if is_scene else own_step(present(part.character)),
        "footer": HOW_TO_ANSWER,
        "link": page_url("reply", campaign.slug, part.character_id),
        "link_text": "Answer at the desk",
    }
    for referee in referees:
        # This copy holds the whole turn, so an earlier one that is still waiting to leave is of no use.
        lane = lane_of(part.character, referee.email)
        dropped = drop_overdue(lane, "copy", lambda token: token.part_id == part.pk)
        files = {*submissions[newest.pk]["files"], *(file for copy in dropped for file in copy.files.all())}
        first = _first_copy.first(part.pk, referee.pk)
        queue_mail(
            "copy",
            context,
            to=referee.email,
            subject=f"{'Re: ' if first else ''}[{campaign}] Referee: {names}, turn {part.number}",
            automatic=False,
            references=[first or ""],
            files=files if sum(file.size for file in files) <= MOST_OUTGOING_BYTES else (),
            answers=newest.mail,
            campaign=campaign,
            character=part.character,
            token=insert(Token(person=referee, character=part.character, part=part, stamp=stamp)),
        )


def notice(
    campaign: Campaign,
    subject: str,
    lines: Sequence[str],
    *,
    page: tuple[object, ...] = ("queue",),
    to: Sequence[Person] | None = None,
    but: str = "",
    answering: IncomingMail | None = None,
    automatic: bool = True,
) -> None:
    """Tell the referees something. It carries no token, so it may hold secrets."""
    context = {
        "banner": NOT_RELAYED,
        "lines": lines,
        "link": page_url(str(page[0]), campaign.slug, *page[1:]),
        "link_text": "Open the desk",
    }
    for referee in _eager(campaign) if to is None else to:
        if referee.email == but:
            continue
        queue_mail(
            "notice",
            context,
            to=referee.email,
            subject=f"[{campaign}] {subject}",
            automatic=automatic,
            share=SHARES_OF_THE_CAP.get(str(page[0]), 1),
            references=[answering.message_id] if answering else [],
            campaign=campaign,
        )


def digest(referee: Refereeship, turns: Iterable[Turn], matters: Decisions) -> None:
    campaign, waiting = referee.campaign, [(turn, submissions_of(turn)) for turn in turns]
    context = {
        "banner": NOT_RELAYED,
        "turns": waiting,
        "matters": matters,
        "link": page_url("queue", campaign.slug),
        "link_text": "Open the queue",
    }
    queue_mail(
        "digest",
        context,
        to=referee.person.email,
        subject=f"[{campaign}] Today: {len(waiting)} turn{'s' * (len(waiting) != 1)} waiting",
        automatic=True,
        campaign=campaign,
        opt_out=OptOut.objects.get_or_create(campaign=campaign, person=referee.person, character=None)[0],
    )
