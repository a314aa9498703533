"""Each kind of mail that a referee gets. Each says at the top where a reply to it goes."""

from collections.abc import Iterable, Sequence, Sized
from operator import itemgetter
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Left

from campaign.access import refereeships
from campaign.models import Campaign, Person, Refereeship
from campaign.prepared import Prepared, insert
from characters.models import Character, Roll
from mailturns.links import page_url
from mailturns.models import Attachment, IncomingMail, OptOut, Part, Submission, Token, Turn
from mailturns.models.turns import names_of
from mailturns.outbox.at_hand import at_hand
from mailturns.outbox.queueing import drop_overdue, lane_of, queue_mail
from mailturns.outbox.size import LONGEST_SHOWN, fits, shortened, within
from mailturns.queue import Decisions, submissions_of
from mailturns.setup import mail_setup
from mailturns.story import status_of
from traveller.figures import counted

KINDS = ("copy", "notice", "digest")
RELAYED = "A reply to this mail goes to"
NOT_RELAYED = "For the referee only. A reply to this mail reaches no player."
HOW_TO_ANSWER = (
    "Write the story above the quote, or between the player’s lines. On lines of their own, “/time 2 weeks” "
    "passes game time, “/at Efate” sets the place, and “/note” keeps the rest of your mail private."
)
TOO_LATE = "For the referee only. The turn has moved on, so a reply to this mail is kept as a draft."
LEFT_OUT = (
    "This turn is long, so its earlier parts are shortened or left out here. The reply page has all of it."
)
FILES_LEFT_OUT = "The files are too large to send on with this mail. They are on the reply page."
# Beside the newest submission, a copy has this many characters of the others, and this many of them and
# of their rolls.
REMINDER, MOST_RECALLED = 4_000, 20
# A digest lists this many turns, and this many of each other kind of thing.
MOST_IN_DIGEST = 50
# Strangers can cause the notices that lead to these pages. So those stop short of the cap on automatic mail,
# and leave the rest of it to the others. The pages still list everything.
SHARES_OF_THE_CAP = {"application": 0.5, "joining": 0.5, "held": 0.75}


def _eager(campaign: Campaign) -> list[Person]:
    """Return the referees who want a mail about each thing at once."""
    return [one.person for one in refereeships(campaign.pk) if one.hears == Refereeship.Hears.EACH]


@Prepared
def _submissions(turn: int) -> QuerySet[Submission, Any]:
    """Select the latest submissions, with just enough rows and text to tell if a copy leaves any out."""
    standing = Submission.objects.filter(part__turn=turn, withdrawn_at=None).reverse()
    columns = "pk", "part__character__name", Left("text", REMINDER + 1), "remark", "received_at"
    has_files = Exists(Submission.files.through.objects.filter(submission=OuterRef("pk")))
    return standing.values_list(*columns, has_files)[: MOST_RECALLED + 2]


@Prepared
def _files(submission: int) -> QuerySet[Attachment]:
    return Attachment.objects.filter(submissions=submission)


@Prepared
def _first_copy(part: int, referee: int) -> QuerySet[Token, Any]:
    earlier = Token.objects.filter(part=part, person=referee).order_by("id", "mails__id")
    return earlier.values_list("mails__message_id", flat=True)[:1]


def _shown_submissions(turn: Turn, newest: Submission) -> tuple[list[dict[str, Any]], bool]:
    """The newest submission and a reminder of the others, in order, and whether that is all of their text."""
    latest = _submissions(turn.pk)
    others = [row[:-1] for row in latest if row[0] != newest.pk]
    without_files = {pk for pk, *_, has_files in latest if not has_files}
    text = shortened(newest.text, LONGEST_SHOWN)
    rows = [(newest.pk, newest.part.character.name, text, newest.remark, newest.received_at)]
    room, is_whole = REMINDER, text == newest.text
    for pk, name, text, remark, received_at in others[:MOST_RECALLED]:
        is_whole = is_whole and len(text) <= room
        if room > 0:
            rows.append((pk, name, shortened(text, room), remark, received_at))
        room -= len(text)
    shown = [
        {
            "name": name,
            "text": text,
            "remark": remark,
            "files": [] if pk in without_files else _files(pk),
            "is_newest": pk == newest.pk,
        }
        for pk, name, text, remark, _ in sorted(rows, key=itemgetter(4, 0))
    ]
    return shown, is_whole and len(shown) > len(others)


def _shown_rolls(turn: Turn, newest: Submission) -> tuple[list[Roll], bool]:
    """The newest submission's rolls and the last of the others, and whether that is all of them."""
    rolls = turn.players_rolls()
    if len(rolls) <= MOST_RECALLED:
        return rolls, True
    own = set(newest.workings.values_list("pk", flat=True))
    others = [roll.pk for roll in rolls if roll.working_id not in own]
    left_out = set(others[:-MOST_RECALLED])
    return [roll for roll in rolls if roll.pk not in left_out], not left_out


def _answerable(cast: list[Character], character: Character) -> dict[str, str]:
    """Return the banner, footer and link of a mail whose reply answers this character's turn."""
    return {
        "banner": f"{RELAYED} the {'players' if len(cast) > 1 else 'player'} of {names_of(cast)}.",
        "footer": HOW_TO_ANSWER,
        "link": page_url("reply", character.campaign.slug, character.pk),
        "link_text": "Answer on the reply page",
    }


def copy_of_turn(part: Part, newest: Submission) -> None:
    """Mail each referee the newest submission whole, with a reminder of the rest of the open turn.

    An answer to it goes to the player, so `intake/quoting.py` checks that it repeats nothing private.
    """
    turn, campaign = part.turn, part.character.campaign
    if not (referees := _eager(campaign)):
        return
    cast, stamp = turn.characters, turn.stamp()
    names = names_of(cast)
    submissions, has_all_text = _shown_submissions(turn, newest)
    rolls, has_all_rolls = _shown_rolls(turn, newest)
    is_whole = has_all_text and has_all_rolls
    new_files = next(one["files"] for one in submissions if one["is_newest"])
    beside, is_scene = at_hand(turn, cast), len(cast) > 1
    context = {
        **_answerable(cast, part.character),
        "left_out": "" if is_whole else LEFT_OUT,
        "submissions": submissions,
        "rolls": rolls,
        "lists": beside.lists,
        "status": None if is_scene else status_of(part.character),
        "sheet": beside.sheets[part.character],
        "sheets": [(one.name, rows) for one, rows in beside.sheets.items() if rows and is_scene],
    }
    for referee in referees:
        first = _first_copy.first(part.pk, referee.pk)
        # If this copy holds the whole turn, an earlier one that is still waiting to leave is of no use.
        lane = lane_of(part.character, referee.email)
        dropped = drop_overdue(lane, "copy", lambda one: one.part_id == part.pk) if first and is_whole else []
        files = {*new_files, *(file for copy in dropped for file in copy.files.all())}
        files_fit = not files or fits((one["text"] for one in submissions), files)
        queue_mail(
            "copy",
            context | {"files_left_out": "" if files_fit else FILES_LEFT_OUT},
            to=referee.email,
            subject=f"{'Re: ' if first else ''}[{campaign}] Referee: {names}, turn {part.number}",
            automatic=False,
            references=[first or ""],
            files=files if files_fit else (),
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
    has_link: bool = True,
    to: Sequence[Person] | None = None,
    but: str = "",
    answering: IncomingMail | None = None,
    caused_by: IncomingMail | None = None,
    automatic: bool = True,
) -> None:
    """Tell the referees something. It carries no token, so it may hold secrets.

    It joins the thread of `answering`, a referee's own mail. `caused_by` is the mail that is being filed.
    It links to `page`, unless `has_link` is false.
    """
    context = {
        "banner": NOT_RELAYED,
        "lines": within(lines, LONGEST_SHOWN),
        "link": page_url(str(page[0]), campaign.slug, *page[1:]) if has_link else "",
        "link_text": "Open the site",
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
            answers=caused_by,
            campaign=campaign,
        )


def not_sent(
    turn: Turn,
    token: Token,
    lines: Sequence[str],
    *,
    can_be_sent: bool,
    answering: IncomingMail | None,
    caused_by: IncomingMail | None,
    automatic: bool,
) -> None:
    """Tell a referee why a reply was not sent. A reply to this is a second try, with the same token."""
    character, cast = token.character, turn.characters
    context = {**_answerable(cast, character), "footer": "", "lines": within(lines, LONGEST_SHOWN)}
    queue_mail(
        "notice",
        context if can_be_sent else context | {"banner": TOO_LATE},
        to=token.person.email,
        subject=f"[{character.campaign}] Not sent: {names_of(cast)}",
        automatic=automatic,
        references=[answering.message_id] if answering else [],
        answers=caused_by,
        campaign=character.campaign,
        character=character,
        token=token,
    )


def digest(referee: Refereeship, turns: Iterable[Turn], matters: Decisions) -> None:
    campaign, waiting = referee.campaign, [(turn, submissions_of(turn)) for turn in turns]
    lists: list[Sized] = [waiting, matters.questions, matters.requests, matters.letters, matters.applications]
    context = {
        "banner": NOT_RELAYED,
        "turns": [(turn, written[:MOST_RECALLED]) for turn, written in waiting[:MOST_IN_DIGEST]],
        "matters": matters,
        "listed": f":{MOST_IN_DIGEST}",
        "is_cut": any(len(written) > MOST_RECALLED for _, written in waiting)
        or max(map(len, lists)) > MOST_IN_DIGEST,
        "link": page_url("queue", campaign.slug),
        "link_text": "Open the queue",
    }
    queue_mail(
        "digest",
        context,
        to=referee.person.email,
        subject=f"[{campaign}] Today: {counted(len(waiting), 'turn')} waiting",
        automatic=True,
        campaign=campaign,
        opt_out=OptOut.objects.get_or_create(campaign=campaign, person=referee.person, character=None)[0],
    )


def moved(token: Token) -> None:
    """Tell a referee the game's new address. A reply answers the turn, as one to this token's copy would."""
    assert token.part
    turn, campaign = token.part.turn, token.character.campaign
    queue_mail(
        "moved",
        {"address": mail_setup().address, **_answerable(turn.characters, token.character)},
        to=token.person.email,
        subject=f"Re: [{campaign}] Referee: {turn.names}, turn {token.part.number}",
        automatic=False,
        references=token.mails.order_by("id").values_list("message_id", flat=True)[:1],
        campaign=campaign,
        character=token.character,
        token=token,
    )
