"""The form that edits a sheet in place. It turns what differs into the changes that lines would make.

The page carries the values that it showed. Only an entry that was typed over is changed, so other changes
made in the meantime stand. If that very entry was changed meanwhile, the form says so and must be sent again.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django import forms
from django.core import signing
from django.utils.text import Truncator

from desk.sheet_layout import characteristics, other_traits
from traveller.effects import Effect, enter_effect, parse_score, tidy_effect
from traveller.errors import Refusal
from traveller.figures import format_number, parse_credits, parse_whole
from traveller.names import find, loose_key
from traveller.sheets import SYSTEMS, UPP_SYSTEMS, Sheet

SHOWN = "shown"
SPARE_ROWS = {"trait": 1, "skill": 3, "gear": 3, "field": 2, "secret": 1}
NOUNS = {"trait": "trait", "skill": "skill", "gear": "item", "field": "field", "secret": "secret"}
VALUES = {"trait": "Score", "skill": "Level", "gear": "Number", "field": "Text", "secret": "Text"}
SINGLES = {
    "system": "Kind of sheet",
    "credits": "Cash, in credits",
    "tas": "Member of the Travellers’ Aid Society",
    "wounds": "Serious wounds",
    "life": "Life points now",
}


@dataclass
class Row:
    """One entry in the form: the name of its value's field, and what the page showed there."""

    key: str
    kind: str
    name: str
    value: str

    @property
    def is_listed(self) -> bool:
        """Whether it can be named and removed, unlike cash or Strength."""
        return self.key.startswith(f"{self.kind}-")


def _entries(sheet: Sheet, kind: str) -> Mapping[str, object]:
    lists: dict[str, Mapping[str, object]] = {
        "trait": sheet.traits,
        "skill": sheet.skills,
        "gear": sheet.gear,
    }
    return {**lists, "field": sheet.fields, "secret": sheet.secrets}[kind]


def _value_on(sheet: Sheet, kind: str, name: str) -> str:
    """Return an entry as the form writes it, or "" if the sheet lacks it."""
    singles = {
        "system": sheet.system,
        "credits": format_number(sheet.credits),
        "tas": "yes" if sheet.tas else "no",
        "wounds": sheet.wounds,
        "life": sheet.life,
    }
    value = singles[kind] if kind in singles else find(_entries(sheet, kind), name)
    return "" if value is None else str(value)


def _rows_of(sheet: Sheet, system: str) -> list[Row]:
    places = [(kind, kind, "") for kind in SINGLES]
    places += [(loose_key(name), "trait", name) for name in characteristics(system)]
    for kind in SPARE_ROWS:
        names = list(other_traits(sheet, system) if kind == "trait" else _entries(sheet, kind))
        names = sorted(names, key=str.lower) if kind == "skill" else names
        places += [(f"{kind}-{at}", kind, name) for at, name in enumerate(names)]
    return [Row(key, kind, name, _value_on(sheet, kind, name)) for key, kind, name in places]


class SheetForm(forms.Form):
    """When it is valid, `effects` holds the changes to make to `sheet`, which is the sheet as it is now."""

    def __init__(self, *arguments: Any, sheet: Sheet, start: Sheet | None = None, **options: Any) -> None:
        """`start` is a sheet whose kind and characteristics are filled in, ready to be saved."""
        super().__init__(*arguments, **options)
        self.sheet, self.effects = sheet, list[Effect]()
        self.rows = self._rows_shown() if self.is_bound else _rows_of(sheet, (start or sheet).system)
        self._add_blank_rows()
        for row in self.rows:
            self._add_fields(row)
        if start:
            self.initial = {"system": start.system} | {loose_key(it): n for it, n in start.traits.items()}

    @property
    def shown(self) -> str:
        """The rows as the page shows them, signed, for a hidden field."""
        return signing.dumps([list(vars(row).values()) for row in self.rows], salt=__name__, compress=True)

    def _rows_shown(self) -> list[Row]:
        try:
            return [Row(*row) for row in signing.loads(self.data.get(SHOWN, ""), salt=__name__)]
        except signing.BadSignature:
            # Nothing is known of what was shown, so whatever differs from the sheet now is asked about.
            rows = _rows_of(self.sheet, self.sheet.system)
            return [Row(row.key, row.kind, row.name, "") for row in rows if not row.is_listed]

    def _add_blank_rows(self) -> None:
        """Add the spare rows or, to a form that was sent, those that the page's script added."""
        for kind, spare in SPARE_ROWS.items():
            held = sum(row.kind == kind and row.is_listed for row in self.rows)
            sent = sum(bool(re.fullmatch(rf"{kind}-\d+-name", key)) for key in self.data)
            wanted = sent if self.is_bound else held + spare
            self.rows += [Row(f"{kind}-{at}", kind, "", "") for at in range(held, wanted)]

    def _add_fields(self, row: Row) -> None:
        label = SINGLES.get(row.kind, row.name)
        widget: forms.Widget = forms.TextInput({"autocomplete": "off"})
        if row.is_listed:
            which = row.name or f"new {NOUNS[row.kind]}"
            if VALUES[row.kind] == "Text":
                widget = forms.Textarea({"rows": min(row.value.count("\n") + 1 + len(row.value) // 60, 12)})
            widget.attrs["aria-label"] = f"{VALUES[row.kind]} of {which}"
            hints = {"aria-label": f"Name of {which}", "placeholder": f"New {NOUNS[row.kind]}"}
            self.fields[f"{row.key}-name"] = forms.CharField(
                required=False, initial=row.name, widget=forms.TextInput({**hints, "autocomplete": "off"})
            )
            if row.name:
                box = forms.CheckboxInput({"aria-label": f"Remove {row.name}"})
                self.fields[f"{row.key}-remove"] = forms.BooleanField(required=False, widget=box)
        if row.kind == "system":
            self.fields[row.key] = forms.ChoiceField(choices=SYSTEMS, label=label, initial=row.value)
        elif row.kind == "tas":
            self.fields[row.key] = forms.BooleanField(label=label, initial=row.value == "yes", required=False)
        else:
            self.fields[row.key] = forms.CharField(
                label=label, initial=row.value, required=False, widget=widget
            )

    @property
    def scores(self) -> list[forms.BoundField]:
        return [self[row.key] for row in self.rows if row.kind == "trait" and not row.is_listed]

    @property
    def lists(self) -> dict[str, list[list[forms.BoundField | None]]]:
        """For each kind, its rows as the fields for the name, the value and removing it."""
        return {
            kind: [
                [self[key] if key in self.fields else None for key in (f"{at}-name", at, f"{at}-remove")]
                for at in (row.key for row in self.rows if row.kind == kind and row.is_listed)
            ]
            for kind in SPARE_ROWS
        }

    @contextmanager
    def _refusals_beside(self, key: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.add_error(key, str(refusal))

    def clean(self) -> None:
        if self.errors:
            return
        self._is_upp = self.cleaned_data["system"] in UPP_SYSTEMS
        removals, settings, names = list[tuple[Row, Effect]](), list[tuple[Row, Effect]](), set[object]()
        for row in self.rows:
            with self._refusals_beside(row.key):
                name, value = self._typed(row)
                if name and (row.kind, loose_key(name)) in names:
                    raise Refusal(f"{name} is on the sheet twice.")
                names.add((row.kind, loose_key(name)))
                if (name, value) != (row.name, row.value):
                    self._check_nothing_is_overwritten(row, name, value)
                    if row.name and name != row.name:
                        removals.append((row, Effect(row.kind, row.name)))
                    if name or not row.is_listed:
                        settings.append((row, Effect(row.kind, name, to=value)))
        # Removals are first, so that two entries can swap names. Life is last, as traits set its maximum.
        self._try_out([*removals, *sorted(settings, key=lambda pair: pair[0].kind == "life")])

    def _typed(self, row: Row) -> tuple[str, str]:
        """Return a row's name and value as they would be stored. Both are blank if it is removed."""
        typed = self.cleaned_data[row.key]
        if row.kind == "tas":
            return "", "yes" if typed else "no"
        name, text = self.cleaned_data.get(f"{row.key}-name", row.name), typed.replace("\r\n", "\n")
        if self.cleaned_data.get(f"{row.key}-remove") or (row.is_listed and not (name or text)):
            return "", ""
        if (name, text) == (row.name, row.value):
            return name, text
        if not row.is_listed:
            return name, self._read(row.kind, text)
        if not name or not (text or (row.kind == "gear" and not row.name)):
            lacking = VALUES[row.kind].lower() if name else "name"
            raise Refusal(f"Fill in its {lacking}, or {'tick Remove' if row.name else 'clear the row'}.")
        effect = tidy_effect(Effect(row.kind, name, to=self._read(row.kind, text)))
        return effect.name, effect.to

    def _read(self, kind: str, text: str) -> str:
        if kind == "credits":
            return format_number(parse_credits(text or "0"))
        if kind in ("system", "field", "secret") or (kind in ("trait", "life") and not text):
            return text
        number = parse_score(text) if kind == "trait" else parse_whole(text or str(int(kind == "gear")))
        if number < 0 and (kind in ("gear", "wounds") or (kind == "trait" and self._is_upp)):
            raise Refusal("It cannot be less than 0.")
        return str(number)

    def _check_nothing_is_overwritten(self, row: Row, name: str, value: str) -> None:
        """Refuse, once, a change to an entry that someone else has changed since the page was opened."""
        own_name = row.name or name
        now = _value_on(self.sheet, row.kind, own_name)
        if now != row.value and (now != value or name not in (own_name, "")):
            row.name, row.value = own_name, now
            words = SYSTEMS[now] if row.kind == "system" else Truncator(now).chars(200)
            became = f"became “{words}”" if now else "was removed"
            raise Refusal(f"This {became} after you opened the page. Save again to use yours.")
        was_shown = any(it.kind == row.kind and loose_key(it.name) == loose_key(name) for it in self.rows)
        if row.name and name and not was_shown and _value_on(self.sheet, row.kind, name):
            raise Refusal(f"{name} was added after you opened the page. Choose another name.")

    def _try_out(self, changes: list[tuple[Row, Effect]]) -> None:
        """Keep the changes that do something, and show beside its field why any cannot be made."""
        sheet = self.sheet
        for row, change in changes:
            with self._refusals_beside(row.key):
                effect = Effect("life", to="full") if change == Effect("life") else change
                after, _ = enter_effect(sheet, effect)
                if change.kind == "life" and change.to not in ("", str(after.life)):
                    raise Refusal(f"The sheet has {after.most_life} life points at most.")
                if after != sheet:
                    self.effects.append(effect)
                sheet = after
