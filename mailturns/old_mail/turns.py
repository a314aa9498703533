"""Groups one character's old mails into turns: what the player wrote, and then what the referee answered."""

from dataclasses import dataclass, field

from .threads import Node

# A mail that came this shortly before an answer to another one crossed with that answer.
_CROSSING_SECONDS = 600
_AFTERTHOUGHT_SECONDS = 86400


@dataclass
class Round:
    submissions: list[Node] = field(default_factory=list)
    answers: list[Node] = field(default_factory=list)


def rounds_of(nodes: list[Node], players: set[Node], circulars: set[Node]) -> list[Round]:
    """Group mails that are in order of time.

    `players` are those that the player wrote, and `circulars` are the referee's to several players at once.
    """
    rounds: list[Round] = []
    waiting: list[Node] = []
    answers = set(nodes) - players
    for node in nodes:
        if node in players:
            waiting.append(node)
            continue
        answered = [one for one in waiting if _answers(node, one, answers, is_circular=node in circulars)]
        waiting = [one for one in waiting if one not in answered]
        if not answered and rounds and _adds_to(node, rounds[-1].answers[-1], is_circular=node in circulars):
            rounds[-1].answers.append(node)
        else:
            rounds.append(Round(answered, [node]))
    return [*rounds, Round(waiting)] if waiting else rounds


def _answers(answer: Node, mail: Node, answers: set[Node], *, is_circular: bool) -> bool:
    """Whether the referee's mail answers this earlier one of the player's."""
    if any(one is mail for one in answer.ancestors()):
        return True
    if is_circular and mail.thread != answer.thread:
        return False
    has_its_own_answer = not answers.isdisjoint(_with_follow_ups(mail, answers))
    has_crossed = answer.parent is not None and answer.time - mail.time < _CROSSING_SECONDS
    if answer.parent and answer.parent.time > mail.time and answer.thread == mail.thread:
        return True
    return not (has_its_own_answer or has_crossed)


def _with_follow_ups(mail: Node, answers: set[Node]) -> list[Node]:
    """Return the replies to a player's mail, and to whatever they added to it."""
    replies = list(mail.children)
    for one in replies:
        if one not in answers:
            replies += one.children
    return replies


def _adds_to(answer: Node, last: Node, *, is_circular: bool) -> bool:
    """Whether a mail that answers nothing new belongs with the referee's last one."""
    if answer.thread == last.thread:
        return True
    return not is_circular and answer.time - last.time < _AFTERTHOUGHT_SECONDS
