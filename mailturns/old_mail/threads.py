"""Links old mails into threads, and corrects their times so that no answer is before its question."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from mailturns.inboxes import inbox_of

from .heads import Head

_FAR_AHEAD = 2 * 86400


@dataclass(eq=False)
class Node:
    """A mail in its thread."""

    head: Head
    # The nearest mail that it refers to, of those that we have.
    parent: "Node | None" = field(default=None, repr=False)
    children: list["Node"] = field(default_factory=list, repr=False)
    thread: str = ""
    time: float = 0

    def ancestors(self) -> Iterator["Node"]:
        node = self.parent
        while node:
            yield node
            node = node.parent


def digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]


def threaded(heads: list[Head]) -> list[Node]:
    """Return the mails in order of time, with each after the mail that it answers."""
    nodes = [Node(head) for head in heads]
    _link(nodes)
    parents_first = [node for node in nodes if not node.parent]
    for node in parents_first:
        parents_first += node.children
    for node in parents_first:
        node.time = _time_of(node)
    nodes.sort(key=lambda node: (node.time, node.head.time or 0))
    _name_threads(nodes)
    return nodes


def _link(nodes: list[Node]) -> None:
    by_id = {node.head.message_id: node for node in reversed(nodes)}
    for node in sorted(nodes, key=lambda node: -(node.head.time or 0)):
        parent = next((by_id[one] for one in node.head.references if one in by_id), None)
        # Broken headers may refer to one another in a circle. The oldest mail is linked last, and starts it.
        if parent and not (node.children and node in parent.ancestors()):
            node.parent = parent
            parent.children.append(node)


def _time_of(node: Node) -> float:
    """Return when a mail was sent, judging by its neighbours where its own date is missing or impossible."""
    earliest = node.parent.time + 1 if node.parent else 0
    answered = min((child.head.time for child in node.children if child.head.time), default=None)
    if (time := node.head.time) is None:
        return earliest or (answered - 1 if answered else node.head.stored_at)
    if answered and earliest < answered < time and _is_clock_fast(node, time, answered):
        return answered - 1
    return max(time, earliest)


def _is_clock_fast(node: Node, time: float, answered: float) -> bool:
    """Whether a mail dated after its answer has the wrong date itself. If not, the answer has."""
    if later := [one.head.time for child in node.children for one in child.children if one.head.time]:
        return min(later) < time
    return bool(node.parent) and time - answered > _FAR_AHEAD


def _name_threads(nodes: list[Node]) -> None:
    """Give one name to mails that share a reference, or where a reply has none, a subject and its people."""
    marks: dict[Node, list[str]] = {}
    bearers = defaultdict(list)
    latest: dict[tuple[str, frozenset[str]], str] = {}
    for node in nodes:
        head = node.head
        own = head.message_id or digest(head.sender, head.written, head.subject)
        talk = head.topic.casefold(), frozenset({inbox_of(head.sender), *head.recipients})
        marks[node] = [own, *head.references]
        if not node.parent and head.topic != head.subject and talk in latest:
            marks[node].append(latest[talk])
        latest[talk] = own
        for mark in marks[node]:
            bearers[mark].append(node)
    for first in nodes:
        name, waiting = digest("thread", marks[first][0]), [first]
        while waiting:
            if not (node := waiting.pop()).thread:
                node.thread = name
                waiting += [other for mark in marks[node] for other in bearers.pop(mark, [])]
