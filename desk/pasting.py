"""The forms for pasting a sheet or a list of NPCs. `desk/pasting/` has their templates.

Each is sent twice: first to see what was understood, and then with the button `accept`.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms

from campaign.models import Campaign
from characters.models import Change
from desk.forms import text_field
from desk.staleness import digest_of
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.names import loose_key
from traveller.pasted.changes import changes_for, value_before
from traveller.pasted.people import People, read_people
from traveller.pasted.reader import read_sheet
from traveller.pasted.result import PastedSheet
from traveller.pasted.systems import Proposal, propose_system
from traveller.pasted.writing import understood_rows
from traveller.readout import describe_effect
from traveller.sheets import SYSTEMS, UPP_SYSTEMS, Sheet

EXAMPLE = "Scout Rin Okafor  7A8894  Age 30  3 terms  Cr20,000\nPilot-2, Vacc Suit-1, Mechanical-1"


@dataclass(frozen=True)
class Understood:
    """A pasted sheet, the system that it will have, and the lines that would put it on `sheet`."""

    pasted: PastedSheet
    proposal: Proposal
    system: str
    sheet: Sheet
    changes: list[Effect]

    @property
    def system_name(self) -> str:
        return SYSTEMS[self.system]

    @property
    def upp(self) -> str:
        return Sheet(self.system, self.pasted.traits).upp

    @property
    def rows(self) -> list[tuple[str, str]]:
        return understood_rows(self.pasted)

    @property
    def is_over_a_sheet(self) -> bool:
        return self.sheet != Sheet()

    @property
    def replaced(self) -> list[tuple[str, str]]:
        """The words for each change to something that the sheet has, and the value that it replaces."""
        rows = []
        for change in self.changes:
            before = value_before(self.sheet, change)
            if change.kind == "system":
                rows.append((f"kind: {self.system_name}", SYSTEMS[before]))
            elif before:
                rows.append((describe_effect(change), before))
        return rows

    @property
    def added(self) -> list[str]:
        """The name of each entry that the sheet lacks so far."""
        new = (change for change in self.changes if not value_before(self.sheet, change))
        return [change.name or "TAS membership" for change in new]


def usual_system(campaign: Campaign) -> str:
    """Return the commoner of Classic and Cepheus among the campaign's sheets, or "" if it has neither."""
    changes = Change.objects.filter(character__campaign=campaign, kind="system")
    systems = map(loose_key, dict(changes.values_list("character", "to")).values())
    counts = Counter(system for system in systems if system in UPP_SYSTEMS)
    return max(counts, key=counts.__getitem__, default="")


def understand(
    text: str, campaign: Campaign, *, system: str = "", sheet: Sheet | None = None, name: str = ""
) -> Understood:
    """Read a sheet for the character of this `name`. With no `system`, it gets the one that is proposed."""
    pasted, sheet = read_sheet(text), sheet or Sheet()
    proposal = propose_system(pasted, present=sheet.system, habit=usual_system(campaign))
    system = system or proposal.system
    return Understood(pasted, proposal, system, sheet, changes_for(pasted, system, sheet, name=name))


def digest_of_text(text: str) -> str:
    return digest_of(text.split())


def pasted_text_field(label: str, rows: int = 12, **options: Any) -> forms.CharField:
    # Stripping would take the empty first cell off a table.
    field = text_field(label, rows, strip=False, **options)
    field.widget.attrs |= {"class": "cells", "spellcheck": "false"}
    return field


def system_field() -> forms.ChoiceField:
    choices = [("", "As the text suggests"), *SYSTEMS.items()]
    return forms.ChoiceField(label="Kind of sheet", choices=choices, required=False)


class _ReadFirst(forms.Form):
    """A form whose `text` can be accepted only once the referee has seen what was understood of it."""

    @cached_property
    def digest(self) -> str:
        """The value of the `accept` button, which ties it to the text that was shown."""
        return digest_of_text(self.data.get("text", ""))

    @property
    def is_accepted(self) -> bool:
        return self.is_valid() and "accept" in self.data

    def clean(self) -> None:
        if "text" not in self.cleaned_data:
            return
        try:
            self.read(self.cleaned_data["text"])
        except Refusal as refusal:
            self.add_error("text", str(refusal))
        if self.data.get("accept", self.digest) != self.digest:
            self.add_error(None, "The text has changed since it was read. Look again, and then accept it.")

    def read(self, text: str) -> None:
        raise NotImplementedError


class SheetForm(_ReadFirst):
    """A sheet to put over `sheet`. Once the form has been cleaned, `understood` is what was read."""

    text = pasted_text_field(
        "The sheet", help_text="As you have it: from a generator, a forum, a spreadsheet or your own notes."
    )
    text.widget.attrs["placeholder"] = EXAMPLE
    system = system_field()

    def __init__(
        self, *arguments: Any, campaign: Campaign, sheet: Sheet | None = None, name: str = "", **options: Any
    ) -> None:
        super().__init__(*arguments, **options)
        self.campaign, self.sheet, self.own_name = campaign, sheet, name
        self.understood: Understood | None = None

    def read(self, text: str) -> None:
        system = self.cleaned_data.get("system", "")
        self.understood = understand(text, self.campaign, system=system, sheet=self.sheet, name=self.own_name)


class PeopleForm(_ReadFirst):
    """A list of NPCs. Once the form has been cleaned, `found` is what was read."""

    text = pasted_text_field(
        "The list", help_text="A line, a block or a table’s row for each person, with the name first."
    )
    text.widget.attrs["placeholder"] = f"Hale - customs officer on Regina, takes bribes\n{EXAMPLE}"
    found: People | None = None

    def read(self, text: str) -> None:
        found = read_people(text)
        if not found.people:
            raise Refusal("No name was found. Begin each person’s line or block with their name.")
        self.found = found
