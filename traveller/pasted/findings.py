"""Collects what a sheet's lines give, and settles whatever is given in two ways."""

from collections.abc import Iterable
from decimal import Decimal

from traveller.effects import Effect, tidy_effect
from traveller.errors import Refusal
from traveller.figures import format_credits
from traveller.names import find, loose_key, with_entry
from traveller.pasted.lists import has_words
from traveller.pasted.names import rank_and_name
from traveller.pasted.result import PastedSheet
from traveller.pasted.secrets import holds_a_secret, speaks_of_a_secret
from traveller.pasted.words import PSIONIC_STRENGTH


class Findings:
    """What has been read of one sheet so far. `finish` makes the sheet of it."""

    def __init__(self, name: str) -> None:
        self.sheet = PastedSheet(name=name)
        self.upps: list[tuple[str, int]] = []
        self.listed: list[tuple[str, int]] = []
        self.sums: list[tuple[bool, Decimal]] = []
        self.skills: dict[str, tuple[str, int]] = {}
        self.gear: dict[str, tuple[str, int]] = {}
        self.fields: dict[str, list[str]] = {}
        # A line that will be the name, unless the text gives one more plainly, and its place in `unread`.
        self.heading: tuple[str, int] | None = None

    def take_name(self, text: str) -> None:
        """Take the character's name, which may have a rank before it."""
        rank, self.sheet.name = rank_and_name(text)
        self.add_field("Career", rank)

    def add_skills(self, skills: Iterable[tuple[str, int]]) -> None:
        for name, level in skills:
            if not _can_store(Effect("skill", name, to=str(level))):
                self.keep(f"{name}-{level}")
            elif (first := self.skills.setdefault(loose_key(name), (name, level))[1]) != level:
                self.sheet.conflicts.append(f"{name} is given as {first} and as {level}. {first} is taken.")

    def add_gear(self, name: str, count: int) -> bool:
        if not count or not _can_store(Effect("gear", name, to=str(count))):
            return False
        name, held = self.gear.get(loose_key(name), (name, 0))
        self.gear[loose_key(name)] = name, held + count
        return True

    def add_field(self, name: str, value: str) -> None:
        if value := " ".join(value.split()):
            self.fields.setdefault(name, []).append(value)

    def keep(self, text: str) -> None:
        if has_words(text):
            self.sheet.unread.append(" ".join(text.split()))

    def finish(self) -> PastedSheet:
        sheet = self.sheet
        if self.heading and not sheet.name:
            del sheet.unread[self.heading[1]]
            self.take_name(self.heading[0])
        self._settle_scores()
        self._settle_cash()
        sheet.skills, sheet.gear = dict(self.skills.values()), dict(self.gear.values())
        for name, given in self.fields.items():
            values = list(dict.fromkeys(given))
            if name in ("Age", "Terms", PSIONIC_STRENGTH) and len(values) > 1:
                sheet.conflicts.append(f"{name} is given as {' and as '.join(values)}. All are kept.")
            is_secret = speaks_of_a_secret(name) or any(map(holds_a_secret, values))
            (sheet.secrets if is_secret else sheet.fields)[name] = ", ".join(values)
        return sheet

    def _settle_scores(self) -> None:
        """Take a listed score before a UPP's, and otherwise the first. Report any that differs."""
        taken: dict[str, int] = {}
        for name, score in dict.fromkeys([*self.listed, *self.upps]):
            if name == PSIONIC_STRENGTH:
                self.add_field(name, str(score))
            elif (first := find(taken, name)) is None:
                taken = with_entry(taken, name, score)
            else:
                where = "in a UPP" if (name, score) in self.upps else "too"
                self.sheet.conflicts.append(
                    f"{name} is given as {first}, and as {score} {where}. {first} is taken."
                )
        self.sheet.traits = taken

    def _settle_cash(self) -> None:
        """Take the first sum that is labelled as cash, or else the first. Report any others."""
        sums = [amount for _, amount in sorted(self.sums, key=lambda given: not given[0])]
        self.sheet.credits = sums[0] if sums else None
        # Two equal sums in a list of benefits may be two payments.
        if len(set(sums)) > 1 or sum(not labelled for labelled, _ in self.sums) > 1:
            given = " and as ".join(map(format_credits, sums))
            self.sheet.conflicts.append(f"Cash is given as {given}. {format_credits(sums[0])} is taken.")


def _can_store(effect: Effect) -> bool:
    try:
        tidy_effect(effect)
    except Refusal:
        return False
    return True
