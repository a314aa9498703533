"""Decides whose story an old mail belongs in. It enters only that of a player who wrote it or was sent it."""

import re
from collections import defaultdict
from collections.abc import Sequence

from mailturns.inboxes import inbox_of

from .choices import CharacterChoice, Choices
from .heads import Head
from .threads import Node

_OLD_SUBJECT = re.compile(r"[(\[]\s*was\b.*", re.IGNORECASE)
_NOT_NAMES = {"the", "sir", "dame", "lady", "lord", "captain", "doctor", "baron", "von", "van", "der", "del"}


class People:
    """The referee and the players, by inbox. `others` are characters whose mail is not being brought in."""

    def __init__(self, choices: Choices, others: Sequence[CharacterChoice]) -> None:
        self._referee = _inboxes(choices.referee_addresses)
        self._chosen = [(one, _inboxes(one.addresses)) for one in choices.characters]
        self._all = self._chosen + [(one, _inboxes(one.addresses)) for one in others]
        self._players = {inbox for _, inboxes in self._chosen for inbox in inboxes}

    def is_from_player(self, head: Head) -> bool:
        return inbox_of(head.sender) in self._players

    def players_in(self, head: Head) -> set[str]:
        """Return the inboxes of the players who sent this mail to the referee, or had it from the referee."""
        sender, recipients = inbox_of(head.sender), head.recipients
        found = (recipients & self._players) - {sender} if sender in self._referee else set()
        reached = (recipients | _inboxes(head.delivered_to)) - {sender}
        # A mail that names no recipient came as a blind copy.
        if sender in self._players and (
            reached & self._referee or (not reached and sender not in self._referee)
        ):
            found.add(sender)
        return found

    def chosen_at(self, inbox: str) -> list[CharacterChoice]:
        return [one for one, inboxes in self._chosen if inbox in inboxes]

    def all_at(self, inbox: str) -> list[CharacterChoice]:
        return [one for one, inboxes in self._all if inbox in inboxes]


def _inboxes(addresses: Sequence[str]) -> set[str]:
    return {inbox_of(address.strip().lower()) for address in addresses}


class Sorter:
    """Tells a player's characters apart. It takes all the mails, each after the one that it answers."""

    def __init__(self, people: People, nodes: list[Node]) -> None:
        self._people = people
        self._marked: dict[Node, set[str]] = defaultdict(set)
        self._in_thread: dict[str, set[str]] = defaultdict(set)
        for node in nodes:
            for inbox in people.players_in(node.head):
                characters = people.all_at(inbox)
                named = _named_in(node.head.subject, characters)
                if len(named) != 1 and node.parent:
                    above = self._marked[node.parent] & {one.name for one in characters}
                    named = named & above if named else above
                if len(named) == 1:
                    self._marked[node] |= named
                    self._in_thread[node.thread] |= named

    def character_of(self, node: Node, inbox: str) -> tuple[str, str]:
        """Return the name of this player's character that the mail is for, or else why there is none."""
        chosen, theirs = self._people.chosen_at(inbox), {one.name for one in self._people.all_at(inbox)}
        names = [one.name for one in chosen]
        marked = self._marked[node] & theirs or self._in_thread[node.thread] & theirs
        if len(marked) == 1:
            (name,) = marked
            return (name, "") if name in names else ("", f"It is for {name}, who is not being brought in.")
        if len(chosen) == 1 and not marked and not chosen[0].subject_words:
            return names[0], ""
        return "", f"Its subject does not show whether it is for {' or '.join(sorted(marked) or names)}."


def _named_in(subject: str, characters: list[CharacterChoice]) -> set[str]:
    """Return the characters that a subject names. A whole name or a chosen word outranks part of a name."""
    subject = _words(_OLD_SUBJECT.sub("", subject))
    whole = {
        one.name
        for one in characters
        if any(words.strip() and words in subject for words in map(_words, (one.name, *one.subject_words)))
    }
    owners = defaultdict(set)
    for one in characters:
        for word in _words(one.name).split():
            owners[word].add(one.name)
    return whole or {
        name
        for word in subject.split()
        if len(word) > 2 and word not in _NOT_NAMES and len(owners[word]) == 1
        for name in owners[word]
    }


def _words(text: str) -> str:
    """Return the words with a space on each side, so that only whole words match."""
    words = " ".join(re.findall(r"[^\W_]+", text.casefold()))
    return f" {words} "
