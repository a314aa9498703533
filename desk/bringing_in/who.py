"""The form on which a referee says which correspondents are themself, and which are players."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256

from django import forms
from django.http import QueryDict

from campaign.models import Campaign
from desk.forms import Parsed
from mailturns.inboxes import inbox_of
from mailturns.old_mail import CharacterChoice, Choices, Correspondent, Survey, choices_for
from traveller.errors import Refusal
from traveller.names import clean_name, name_key

# How many are shown besides those who have been chosen. The others are found by name.
SHOWN = 15


def first_choices(survey: Survey, campaign: Campaign) -> Choices:
    """Return what the campaign knows of these correspondents, with a guess at who the referee is."""
    known = choices_for(campaign)
    found = {inbox_of(one.address): one.address for one in survey.correspondents}

    def among(addresses: Iterable[str], but: Sequence[str] = ()) -> tuple[str, ...]:
        theirs = (found.get(inbox_of(address), "") for address in addresses)
        return tuple(dict.fromkeys(address for address in theirs if address and address not in but))

    referees = among(known.referee_addresses)
    cast = [replace(one, addresses=among(one.addresses, but=referees)) for one in known.characters]
    players = [address for one in cast for address in one.addresses]
    # If the guess at the owner is wrong, so is the guess at the owner's other addresses.
    is_guess_good = not referees or set(referees) & set(survey.own_addresses)
    guessed = among(survey.own_addresses, but=players) if is_guess_good else ()
    return Choices(among([*referees, *guessed]), tuple(one for one in cast if one.addresses))


class CorrespondentForm(forms.Form):
    """One correspondent's row. It has room for one more character than they have, and for two at least."""

    is_me = forms.BooleanField(label="This is me, the referee", required=False)

    def __init__(self, person: Correspondent, choices: Choices, data: QueryDict | None) -> None:
        super().__init__(data, prefix=prefix_of(person))
        self.person = person
        self.initial["is_me"] = person.address in choices.referee_addresses
        theirs = [one for one in choices.characters if person.address in one.addresses]
        self._room = range(max(2, len(theirs) + 1))
        for place in self._room:
            self.fields[f"name{place}"] = Parsed(
                clean_name,
                label="Another character" if place else "Plays the character",
                required=False,
                widget=forms.TextInput({"list": "cast", "autocomplete": "off"}),
            )
            self.fields[f"words{place}"] = forms.CharField(
                label="Words in this one’s subjects" if place else "Words in the first character’s subjects",
                required=False,
            )
        for place, one in enumerate(theirs):
            self.initial[f"name{place}"], self.initial[f"words{place}"] = (
                one.name,
                ", ".join(one.subject_words),
            )
        self.is_unfolded = len(theirs) > 1 or any(one.subject_words for one in theirs)

    def others(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"name{place}"], self[f"words{place}"]) for place in self._room[1:]]

    def characters(self) -> list[CharacterChoice]:
        typed = self.cleaned_data
        return [
            CharacterChoice(name, (self.person.address,), _words(typed.get(f"words{place}", "")))
            for place in self._room
            if (name := typed.get(f"name{place}"))
        ]

    def clean(self) -> None:
        if self.cleaned_data.get("is_me") and self.characters():
            raise forms.ValidationError("This is you or a player, not both. Remove the tick or the name.")


def prefix_of(person: Correspondent) -> str:
    return sha256(person.address.encode(errors="replace")).hexdigest()[:12]


def _words(typed: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, typed.split(","))))


def to_show(survey: Survey, choices: Choices, find: str) -> tuple[list[Correspondent], int]:
    """Return the correspondents to list, and how many more match. Those who are chosen are always listed."""
    chosen = {*choices.referee_addresses, *(at for one in choices.characters for at in one.addresses)}
    listed = [one for one in survey.correspondents if one.address in chosen]
    matching = [
        one
        for one in survey.correspondents
        if one.address not in chosen
        and find.casefold() in " ".join([one.name, one.address, *one.subjects]).casefold()
    ]
    shown = matching[:SHOWN]
    return shown + listed if find else listed + shown, len(matching) - len(shown)


def with_answers(choices: Choices, rows: Sequence[CorrespondentForm], survey: Survey) -> Choices:
    """Return the choices as these rows change them. One name at several addresses is one character."""
    answered = {row.person.address for row in rows}
    referees = [address for address in choices.referee_addresses if address not in answered]
    referees += [row.person.address for row in rows if row.cleaned_data["is_me"]]
    given = [
        replace(one, addresses=(address,))
        for one in choices.characters
        for address in one.addresses
        if address not in answered
    ]
    given += [one for row in rows for one in row.characters()]
    # A new character's player is seated at the first address, so that is the one which was used last.
    used_at = {one.address: one.last.timestamp() for one in survey.correspondents if one.last}
    cast: dict[str, CharacterChoice] = {}
    for one in sorted(given, key=lambda one: (name_key(one.name), -used_at.get(one.addresses[0], 0))):
        first = cast.setdefault(name_key(one.name), one)
        cast[name_key(one.name)] = CharacterChoice(
            first.name,
            tuple(dict.fromkeys(first.addresses + one.addresses)),
            tuple(dict.fromkeys(first.subject_words + one.subject_words)),
        )
    return replace(choices, referee_addresses=tuple(sorted(referees)), characters=tuple(cast.values()))


def check_complete(choices: Choices) -> None:
    if not choices.referee_addresses:
        raise Refusal("Tick “This is me” at your own address.")
    if not choices.characters:
        raise Refusal("Type a character’s name at each player’s address.")
