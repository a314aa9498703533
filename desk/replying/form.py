"""The reply page's form. It refuses nothing: a draft is saved with its mistakes, and checked on Send."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict

from campaign.models import Campaign
from desk.typed import number, tidy
from mailturns.attachments import MOST_OUTGOING_BYTES, keep_file
from mailturns.models import Draft
from mailturns.writing import Seen, Writing


class TextField(forms.Field):
    def clean(self, value: str | None) -> str:
        return tidy(value or "")


class NumberField(forms.Field):
    def clean(self, value: str | None) -> int:
        return number(tidy(value or ""))


class IdsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def clean(self, value: list[str]) -> frozenset[int]:
        return frozenset(filter(None, map(number, value)))


class ReplyForm(forms.Form):
    """Reads what `desk/reply/form.html` sends. The constructor cleans it, so `cleaned_data` is ready."""

    # The turn and the draft that the page was showing.
    stamp = TextField()
    key = forms.UUIDField(required=False)
    version = NumberField()

    prose = TextField()
    way = TextField()
    time = TextField()
    place = TextField()
    events = TextField()
    letter = IdsField()
    news = IdsField()
    npc = IdsField()
    file = IdsField()
    # The characters whose upkeep the page proposed, and those for whom it is ticked.
    due = IdsField()
    charge = IdsField()
    # The request that the rule's form answers.
    answering = NumberField()

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.fields["put-off"] = IdsField()
        self.fields |= {name: TextField() for name in data if name.startswith(("aside-", "changes-"))}
        for npc in self.fields["npc"].clean(data.getlist("npc")):
            self.fields[f"before-{npc}"] = NumberField()
            self.fields[f"travel-{npc}"] = TextField()
            self.fields[f"state-{npc}"] = TextField()
        self.uploads: frozenset[int] = frozenset()
        self.too_large = ""
        self.full_clean()

    def keep_uploads(self, campaign: Campaign, files: list[UploadedFile]) -> None:
        """Store new files and add them to the writing. `too_large` then names any that were left out."""
        too_large = []
        for file in files:
            if (file.size or 0) > MOST_OUTGOING_BYTES:
                too_large.append(file.name or "")
            else:
                self.uploads |= {
                    keep_file(campaign, file.name or "", file.content_type or "", file.read()).pk
                }
        if too_large:
            self.too_large = f"{', '.join(too_large)} is past the limit of {MOST_OUTGOING_BYTES // 2**20} MB."

    @property
    def origin(self) -> dict[str, Any]:
        """The arguments that tell `save_draft` which turn and draft the writer started from."""
        data = self.cleaned_data
        return {"stamp": data["stamp"][:16], "key": data.get("key"), "version": data["version"]}

    @property
    def writing(self) -> Writing:
        data = self.cleaned_data
        return Writing(
            prose=data["prose"],
            way=data["way"],
            time=data["time"],
            place=data["place"],
            events=data["events"],
            asides=self._by_character("aside-"),
            changes=self._by_character("changes-"),
            charged=data["charge"],
            # Unticked upkeep stays put off while a shorter time makes none due.
            put_off=(data["due"] | data["put-off"]) - data["charge"],
            letters=data["letter"],
            news=data["news"],
            files=data["file"] | self.uploads,
            sightings=frozenset(
                Seen(npc, data[f"before-{npc}"] or None, data[f"travel-{npc}"], data[f"state-{npc}"])
                for npc in data["npc"]
            ),
        )

    def _by_character(self, prefix: str) -> dict[int, str]:
        return {
            number(name.removeprefix(prefix)): text
            for name, text in self.cleaned_data.items()
            if name.startswith(prefix) and text
        }

    def shows(self, draft: Draft) -> bool:
        """Whether the page has the draft's text. Another tab may have changed it, or put a roll in it."""
        shown, stored = self.writing, Writing.of(draft)
        return draft.typed_digest == shown.digest and all(
            getattr(stored, name) == getattr(shown, name)
            for name in ("prose", "time", "place", "way", "events", "asides", "changes")
        )
