"""Works out the turns that an import would make, and stores nothing."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from campaign.models import Campaign
from campaign.progress import Progress
from characters.actions import character_named
from characters.models import Character
from mailturns.actions import past
from mailturns.inboxes import inbox_of
from traveller.errors import Refusal
from traveller.names import name_key

from .choices import Choices, choices_for
from .fetching import Fetcher, Unreadable
from .found import Skipped
from .heads import Head
from .sorting import People, Sorter
from .survey import Survey
from .texts import PlannedMail, TextFinder, Unwanted
from .threads import Node, threaded
from .turns import rounds_of
from .unwanted import DRAFT

MOST_GAME_MAILS = 20_000
_DUPLICATE = "It is a copy of another mail."
_SENT_TWICE_SECONDS = 600


@dataclass(frozen=True)
class PlannedTurn:
    """The player's mails, and the referee's answers. Only a story's last turn can have no answer."""

    submissions: tuple[PlannedMail, ...]
    answers: tuple[PlannedMail, ...]

    @property
    def mails(self) -> tuple[PlannedMail, ...]:
        return self.submissions + self.answers

    @property
    def is_known(self) -> bool:
        return all(mail.is_known for mail in self.mails)


@dataclass(frozen=True)
class Story:
    name: str  # the character's
    turns: list[PlannedTurn]
    left_out: list[PlannedMail]  # by the referee's choice


@dataclass
class Plan:
    scratch: Path
    stories: list[Story] = field(default_factory=list)
    # Mail of the players that is not brought in. Other people's is only counted.
    skipped: list[Skipped] = field(default_factory=list)
    unreadable: list[Skipped] = field(default_factory=list)
    other_mails: int = 0


def make_plan(
    survey: Survey, choices: Choices, campaign: Campaign | None = None, progress: Progress | None = None
) -> Plan:
    """Plan a story for each chosen character. Neither they nor the campaign need exist yet."""
    if not choices.referee_addresses:
        raise Refusal("Say which address is the referee’s.")
    plan = Plan(survey.scratch, unreadable=list(survey.unreadable))
    chosen = {name_key(one.name) for one in choices.characters}
    cast = choices_for(campaign).characters if campaign else ()
    people = People(choices, others=[one for one in cast if name_key(one.name) not in chosen])
    nodes = threaded(_game_heads(survey, people, plan))
    threads = {node.thread for node in nodes if not node.head.is_extra}
    nodes = [node for node in nodes if node.thread in threads]
    seats = _sort(nodes, people, plan)
    wanted = {node for inboxes in seats.values() for node in inboxes}
    mails = _read([node for node in nodes if node in wanted], plan, progress or Progress())
    for one in choices.characters:
        inboxes = {node: inbox for node, inbox in seats[one.name].items() if node in mails}
        character = character_named(campaign, one.name) if campaign else None
        plan.stories.append(_story(one.name, inboxes, _marked(inboxes, mails, character), people, choices))
    return plan


def _game_heads(survey: Survey, people: People, plan: Plan) -> list[Head]:
    """Return the mails between the referee and a player, less drafts, robots and plain copies."""
    copies: dict[object, list[Head]] = defaultdict(list)
    for head in survey.heads():
        if people.players_in(head):
            copies[head.identity].append(head)
        elif people.is_from_player(head) and not head.is_extra:
            plan.skipped.append(head.skipped(head.unwanted or "It was not sent to the referee."))
        else:
            plan.other_mails += not head.is_extra
        if len(copies) > MOST_GAME_MAILS:
            raise Refusal(
                f"These players have more than {MOST_GAME_MAILS:,} mails, which is the limit for one import. "
                "Bring in fewer players or fewer years at a time."
            )
    return [kept for same in copies.values() if (kept := _one_of(same, plan))]


def _one_of(copies: list[Head], plan: Plan) -> Head | None:
    """Return the copy of a mail to bring in, if any, and list the others as skipped."""
    # Gmail's All Mail has a copy of each draft, with nothing to show that it is one.
    is_draft = any(one.unwanted == DRAFT for one in copies) and not any(one.is_in_sent for one in copies)
    good = [] if is_draft else [one for one in copies if not one.unwanted]
    good.sort(key=lambda one: one.is_extra)
    for one in copies:
        if not one.is_extra and one not in good[:1]:
            plan.skipped.append(one.skipped(one.unwanted or (DRAFT if is_draft else _DUPLICATE)))
    # Only the sender's own copy names the blind copies.
    return good[0]._replace(copied=[address for one in good for address in one.copied]) if good else None


def _sort(nodes: list[Node], people: People, plan: Plan) -> dict[str, dict[Node, str]]:
    """Return each character's mails in order, each with the player's inbox that sent or received it."""
    sorter = Sorter(people, nodes)
    seats: dict[str, dict[Node, str]] = defaultdict(dict)
    for node in nodes:
        reasons = set()
        for inbox in people.players_in(node.head):
            name, reason = sorter.character_of(node, inbox)
            if name:
                seats[name][node] = inbox
            else:
                reasons.add(reason)
        plan.skipped += [replace(node.head.skipped(one), needs_a_choice=True) for one in sorted(reasons)]
    return seats


def _read(nodes: list[Node], plan: Plan, progress: Progress) -> dict[Node, PlannedMail]:
    mails = {}
    last_sent: dict[object, float] = {}
    progress.begin("Reading the game’s mail", len(nodes))
    with Fetcher(plan.scratch) as fetcher:
        finder = TextFinder(fetcher)
        for node in sorted(nodes, key=lambda node: node.thread):
            progress.advance()
            try:
                mail = finder.read(node)
            except Unreadable as why:
                plan.unreadable.append(node.head.skipped(str(why)))
            except Unwanted as why:
                plan.skipped.append(node.head.skipped(str(why)))
            else:
                head = node.head
                same = head.sender, frozenset(head.recipients), head.subject, node.parent, mail.fingerprint
                if same in last_sent and abs(node.time - last_sent[same]) < _SENT_TWICE_SECONDS:
                    plan.skipped.append(head.skipped(_DUPLICATE))
                else:
                    mails[node], last_sent[same] = mail, node.time
    return mails


def _marked(
    nodes: dict[Node, str], mails: dict[Node, PlannedMail], character: Character | None
) -> dict[Node, PlannedMail]:
    """Return these mails, with `is_known` set for those that the character's story already has."""
    ids = [(mails[node].key, mails[node].message_id) for node in nodes]
    known = past.known_keys(character, ids) if character else set()
    return {node: replace(mails[node], is_known=mails[node].key in known) for node in nodes}


def _story(
    name: str, inboxes: dict[Node, str], mails: dict[Node, PlannedMail], people: People, choices: Choices
) -> Story:
    kept = [node for node, mail in mails.items() if choices.left_out.isdisjoint((mail.key, mail.thread))]
    players = {node for node in kept if inbox_of(node.head.sender) == inboxes[node]}
    circulars = {
        node
        for node in kept
        if any(name not in {one.name for one in people.chosen_at(at)} for at in people.players_in(node.head))
    }
    turns = [
        PlannedTurn(
            tuple(mails[node] for node in one.submissions), tuple(mails[node] for node in one.answers)
        )
        for one in rounds_of(kept, players, circulars)
    ]
    left_out = [mail for mail in mails.values() if not choices.left_out.isdisjoint((mail.key, mail.thread))]
    return Story(name, turns, left_out)
