"""Reads one character's sheet, a line at a time, by what each part of the line is."""

import re

from traveller.errors import Refusal
from traveller.names import loose_key
from traveller.pasted.belongings import TAS, cash_in, gear_in, other_money, things_in, with_cash_apart
from traveller.pasted.findings import Findings
from traveller.pasted.labels import labelled_parts
from traveller.pasted.lists import has_words, items_of
from traveller.pasted.markup import rows_of
from traveller.pasted.names import is_name, is_service
from traveller.pasted.prose import DATED, is_history, is_prose, name_in, skills_named_in
from traveller.pasted.result import PastedSheet
from traveller.pasted.secrets import Secrets, speaks_of_a_secret
from traveller.pasted.skills import level_named, skills_in
from traveller.pasted.tables import lines_of
from traveller.pasted.traits import Scores, listed_scores, upp_in
from traveller.pasted.words import GEAR, is_known_skill, label_of
from traveller.pasted.wrapping import unwrapped
from traveller.space.reading.decoding import decode

MOST_CHARACTERS = 50_000
MOST_BYTES = 4 * MOST_CHARACTERS
LISTS = ("skills", "gear", "history", "traits")

_FACTS = {
    "Age": re.compile(
        r"(?<![\w(])\(?aged?:? ?(\d{1,3})\b\)?|\b(\d{1,3})[- ](?:years?[- ]old|y/?o|yrs)\b", re.I
    ),
    "Terms": re.compile(r"(?<![\w(.])(\d{1,2}(?:\.5)?) terms?\b(?![^(\t]{0,20}\))", re.IGNORECASE),
    "Sex": re.compile(r"\[([MF])\]|\(([MF])\)|(?:^|(?<=[\t,])) ?((?i:male|female))(?= ?[\t,]|$)"),
}
_BRACKETED_AGE = re.compile(r"\(((?:[^()]{0,60}, )?aged?:? \d[^()]{0,60})\)", re.IGNORECASE)
_WITH_TERMS = re.compile(r"[^()\d]{2,60}\([^()]{0,30}\d terms?[^()]{0,30}\)|rank \w{1,2}", re.IGNORECASE)
_NOTHING = re.compile(r"\(?(?:none|nil|n/a|nothing)\)?", re.IGNORECASE)


def read_sheet(text: str) -> PastedSheet:
    """Return what a text says of one character. It is refused only if it is too long."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"A sheet may have {MOST_CHARACTERS:,} characters at most, and this has {len(text):,}.")
    return read_lines(unwrapped(lines_of(rows_of(text))))


def text_of_file(data: bytes, what: str = "The file") -> str:
    if len(data) > MOST_BYTES:
        raise Refusal(f"{what} is too large. A sheet may have {MOST_CHARACTERS:,} characters at most.")
    return decode(data, what)


def read_lines(lines: list[str], name: str = "") -> PastedSheet:
    reader = _Reader(lines, name)
    for number, line in enumerate(lines):
        reader.read(number, line)
    return reader.found.finish()


class _Reader:
    def __init__(self, lines: list[str], name: str) -> None:
        self.found, self.secrets = Findings(name), Secrets()
        # The part that the last label or heading opened, which lines without one may continue.
        self.part = ""
        self.after_gap = self.awaits_value = False
        self.last_of = {label_of(line.partition(":")[0]): number for number, line in enumerate(lines)}

    def read(self, number: int, line: str) -> None:
        if not has_words(line):
            self.after_gap = True
            return
        if secret := self.secrets.label_and_text(line, after_gap=self.after_gap):
            self.found.add_field(*secret)
            self.part, self.awaits_value = "", False
        elif self._is_history(number, line):
            self.found.sheet.history.append(line.replace("\t", " "))
            self.awaits_value = False
        elif label_of(line):
            self._open(label_of(line))
        else:
            for label, value in labelled_parts(line):
                if label:
                    self._labelled(label, value)
                else:
                    self._unlabelled(value)
        self.after_gap = False

    def _open(self, part: str) -> None:
        self.part, self.awaits_value = part, True

    def _is_history(self, number: int, line: str) -> bool:
        """Whether a line tells of the past, so that the scores and skills in it are not the sheet's."""
        if DATED.match(line):
            self.part = "history"
            return True
        part = label_of(line.partition(":")[0])
        if self.part != "history":
            return not part and not self.awaits_value and is_history(line)
        if part:
            # Each term of a history may have its own “Skills:”. Only the last can be the sheet's.
            has = {
                "skills": self.found.skills,
                "traits": self.found.upps or self.found.listed,
                "cash": self.found.sums,
            }.get(part)
            is_own = (
                self.last_of[part] == number and not has and (part.islower() or part not in self.found.fields)
            )
            return not (is_own or (self.after_gap and not has) or label_of(line))
        if is_prose(line) or is_history(line):
            return True
        if not (self.found.upps or self.found.listed) and (
            upp_in(line).scores or len(listed_scores(line).scores) > 2
        ):
            self.part = ""
        elif self.after_gap and not self.awaits_value:
            self.part = "history" if self.found.skills and ":" not in line and line.count(" ") > 5 else ""
        return self.part == "history"

    def _labelled(self, label: str, value: str) -> None:
        part, level = label_of(label.partition("(")[0]), level_named(label)
        if level is not None:
            self.part = "skills"
            self._items([item if skills_in(item) else f"{item}-{level}" for item in items_of(value)])
        elif part and "(" in label:
            self.found.sheet.unread.append(label)
            self._labelled(label.partition("(")[0], value)
        elif part and not value:
            self._open(part)
        elif part:
            self._value(part, value)
        elif self.part == "skills" and not self.after_gap and self._is_skill_list(label, value):
            self.awaits_value = False
        elif not (self.found.sheet.name or self.found.upps) and is_name(label) and upp_in(value).scores:
            self._unlabelled(f"{label}\t{value}")
        elif value and (speaks_of_a_secret(label) or other_money(f"{label} {value}")):
            self.found.add_field(label, value)
        elif self.part == "gear" and not self.after_gap and value.isdigit() and len(value) < 4:
            self._items([f"{label}: {value}"])
        else:
            self.part, self.awaits_value = "", False
            self.found.keep(f"{label}: {value}".strip())

    def _is_skill_list(self, label: str, value: str) -> bool:
        if re.fullmatch(r"\d", value):
            self._items([f"{label} {value}"])
        elif value and all(map(skills_in, items_of(value))):
            self.found.keep(f"{label}:")
            self._items(items_of(value))
        else:
            return False
        return True

    def _value(self, part: str, value: str) -> None:
        self.part, self.awaits_value = part if part in LISTS else "", False
        if part == "history":
            self.found.sheet.history.append(value.replace("\t", " "))
        elif part == "traits":
            self._parts(self._scores(value, labelled=True))
        elif part in LISTS:
            self._items(items_of(value))
        elif part == "cash":
            self._cash(value)
        elif part == "name":
            self._name(value)
        elif part == "Age" and (age := re.fullmatch(r"(\d{1,3})[\t,](.*)", value)):
            self.found.add_field(part, age[1])
            self._unlabelled(age[2].strip())
        else:
            own, _, rest = value.partition("\t")
            self.found.add_field(part, own)
            if rest:
                self._unlabelled(rest)

    def _name(self, value: str) -> None:
        name, _, rest = self._facts(self._scores(value)).partition("\t")
        if self.found.sheet.name or len(name) > 100:
            self.found.keep(f"Name: {name}")
        else:
            self.found.sheet.name = name.strip(" ,;-")
        self._parts(rest)

    def _cash(self, value: str) -> None:
        for item in [value] if cash_in(value, labelled=True) is not None else items_of(value):
            amount, bracket, remark = item.partition(" (")
            if (cash := cash_in(amount, labelled=True)) is not None:
                self.found.sums.append((True, cash))
                self.found.keep(f"Beside the cash: ({remark}" if bracket else "")
            elif field := other_money(item):
                self.found.add_field(field, item)
            else:
                self.found.keep(f"Money: {item}")

    def _unlabelled(self, text: str) -> None:
        if self.awaits_value and self.part not in ("skills", "gear"):
            self._value(self.part, text)
            return
        if self.after_gap and not self.awaits_value:
            self.part = ""
        self.awaits_value = False
        if is_prose(text) and not (self.part == "gear" and not text.endswith(".")):
            self._prose(text)
        elif self.part == "gear" and not listed_scores(text).scores and not self._lists_skills(text):
            self._items(items_of(re.sub(r"\t(?=(?:Cr|TL)? ?\d)", " ", text)))
        else:
            self._parts(text)

    def _prose(self, text: str) -> None:
        """Keep a sentence whole, and take from it only what cannot be mistaken."""
        self.part = ""
        self.found.keep(text)
        has_upp = bool(upp_in(text).scores)
        if has_upp or len(listed_scores(text).scores) > 2:
            self._facts(self._scores(text))
        self.found.sheet.name = self.found.sheet.name or name_in(text, has_upp=has_upp)
        if len(skills := skills_named_in(text)) > 1 or has_upp:
            self.found.add_skills(skills)

    def _parts(self, text: str) -> None:
        """Read a line that may hold anything: a name, scores, age, career, skills, cash and gear."""
        rest = self._facts(self._scores(text))
        is_headline, rest = rest != text, with_cash_apart(rest)
        items = [part for item in items_of(rest) for part in item.split(" - ") if not skills_in(item)]
        if is_headline and self.part != "traits":
            self.part = ""
        is_first = not (self.found.sheet.name or self.found.heading or self.found.skills or self.found.gear)
        if not is_headline and is_first and self.part != "skills" and self._is_heading(text):
            self.found.heading = text, len(self.found.sheet.unread)
            self.found.keep(text)
            return
        name, bracket, remark = text.partition(" (")
        if not is_headline and is_first and bracket and text.endswith(")") and self._is_heading(name):
            self._parts(name)
            self.found.keep(f"({remark}")
            return
        opens = bool(items) and rest.lstrip().startswith(items[0])
        if opens and (is_headline or is_first) and not self.found.sheet.name and self.part != "skills":
            is_under_heading = self.found.heading and not (upp_in(text).scores and " " in items[0])
            if is_name(items[0]) and not is_under_heading and not _WITH_TERMS.fullmatch(items[0]):
                self.found.take_name(items[0])
                rest, is_headline = rest.replace(items[0], "", 1), True
        self._items(items_of(rest), is_headline=is_headline)

    def _is_heading(self, text: str) -> bool:
        names = text.split(", ")
        return "\t" not in text and len(names) <= 2 and all(map(is_name, names)) and not text.endswith(",")

    def _scores(self, text: str, *, labelled: bool = False) -> str:
        upp = upp_in(text, labelled=labelled)
        listed = listed_scores(upp.rest)
        if self._is_no_score(listed):
            listed = Scores([], upp.rest)
        self.found.upps += upp.scores
        self.found.listed += listed.scores
        self.found.sheet.has_modifiers |= listed.has_modifiers
        self.found.sheet.has_only_modifiers |= listed.are_signed
        return listed.rest

    def _is_no_score(self, listed: Scores) -> bool:
        """Whether `Edu +1` is a gain. It is a trait only on a sheet that gives no scores at all."""
        has_scores = bool(self.found.upps or self.found.listed) and not self.found.sheet.has_only_modifiers
        return listed.are_signed and has_scores

    def _facts(self, text: str) -> str:
        text = _BRACKETED_AGE.sub(r"\t\1\t", text)
        for name, pattern in _FACTS.items():
            if found := pattern.search(text):
                self.found.add_field(name, next(filter(None, found.groups())))
                text = f"{text[: found.start()]}\t{text[found.end() :]}"
        return text

    def _lists_skills(self, text: str) -> bool:
        skills = [skills_in(item) for item in items_of(text)]
        return all(skills) and any(is_known_skill(name) for run in skills for name, _ in run) and "-" in text

    def _items(self, items: list[str], *, is_headline: bool = False) -> None:
        runs = [skills_in(item) for item in items]
        names = [name for run in runs for name, _ in run]
        has_skills = self.part == "skills" or any(map(is_known_skill, names)) or len(names) > 2
        has_skills &= self.part != "gear" or self._lists_skills(", ".join(items))
        others = [item for item, run in zip(items, runs, strict=True) if not (run and has_skills)]
        is_gear_line = (
            not is_headline and not (names and has_skills) and bool(self.found.skills or self.found.upps)
        )
        is_gear_line &= any(GEAR.search(item) and not is_known_skill(item) for item in others) or (
            self.part != "skills" and any(map(GEAR.search, others))
        )
        unread = []
        for item, run in zip(items, runs, strict=True):
            if run and has_skills:
                self.found.add_skills(run)
            elif not self._belonging(item, self.part == "gear" or is_gear_line, is_headline):
                unread.append(item)
        self.found.keep(", ".join(unread))

    def _belonging(self, item: str, is_gear: bool, is_headline: bool) -> bool:
        """Take an item that is no skill, and return whether it was understood."""
        if (cash := cash_in(item)) is not None:
            self.found.sums.append((False, cash))
        elif field := other_money(item):
            self.found.add_field(field, item)
        elif TAS.fullmatch(item) and loose_key(item) != "traveller":
            self.found.sheet.tas = True
        elif self.part not in ("gear", "skills") and (is_service(item) or _WITH_TERMS.fullmatch(item)):
            self.found.add_field("Career", item)
        elif is_headline and label_of(item) in ("skills", "gear") and item.isalpha():
            self.part = label_of(item)
        elif _NOTHING.fullmatch(item) or item[0] in "+-" or listed_scores(item).scores:
            return False
        elif is_gear or (
            self.found.skills and self.part != "skills" and GEAR.search(item) and len(item) < 30
        ):
            return all(self.found.add_gear(*gear_in(thing)) for thing in things_in(item))
        else:
            return False
        return True
