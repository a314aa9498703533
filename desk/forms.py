"""Form fields that read what people type with the same functions as mail and the command line."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar
from uuid import UUID, uuid4

from django import forms
from django.db.models import QuerySet
from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest

from campaign.maps.atlases import resolve_place
from campaign.models import Campaign
from campaign.people import clean_address
from characters.models import Character
from desk.staleness import StaleCheck
from desk.typed import number
from mailturns.text_limit import length_problem
from traveller.calendar import parse_date
from traveller.durations import parse_duration
from traveller.effects import parse_effects
from traveller.errors import Refusal
from traveller.places import Place, parse_place

AnyForm = TypeVar("AnyForm", bound=forms.Form)


class Renderer(TemplatesSetting):
    form_template_name = "desk/common/form.html"


class Parsed(forms.CharField):
    """A text field whose cleaned value is `parse(text)`, or None if it is blank."""

    def __init__(self, parse: Callable[[str], Any], **options: Any) -> None:
        super().__init__(**options)
        self.parse = parse

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        try:
            return self.parse(text) if text else None
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


def duration_field(label: str, **options: Any) -> Parsed:
    return Parsed(parse_duration, label=label, **options)


class PlaceField(Parsed):
    """A place. `form_for` makes it use the campaign's map, and keep an initial Place that is unchanged."""


def place_field(label: str, **options: Any) -> PlaceField:
    return PlaceField(parse_place, label=label, **options)


def date_field(label: str, **options: Any) -> Parsed:
    return Parsed(parse_date, label=label, **options)


def address_field(label: str, **options: Any) -> Parsed:
    return Parsed(clean_address, label=label, widget=forms.TextInput({"inputmode": "email"}), **options)


def _check_length(text: str) -> None:
    if problem := length_problem("This text", text):
        raise forms.ValidationError(problem)


def text_field(label: str, rows: int = 3, **options: Any) -> forms.CharField:
    """Return a textarea for prose. It has no `maxlength`, since browsers silently cut pasted text to that."""
    field = forms.CharField(label=label, widget=forms.Textarea({"rows": rows}), **options)
    field.validators.append(_check_length)
    return field


def changes_field(label: str, rows: int = 3, **options: Any) -> Parsed:
    return Parsed(
        parse_effects, label=label, widget=forms.Textarea({"rows": rows, "spellcheck": "false"}), **options
    )


def character_field(label: str, **options: Any) -> "forms.ModelChoiceField[Character]":
    return forms.ModelChoiceField(Character.objects.none(), label=label, **options)


class RowsField(forms.ModelMultipleChoiceField):
    """Checkboxes for choosing rows. It refuses an overlong id, on which Django's field overflows SQLite."""

    widget = forms.CheckboxSelectMultiple

    def clean(self, value: Any) -> Any:
        if not all(map(number, value or ())):
            raise forms.ValidationError("Choose among those that are listed.")
        return super().clean(value)


def characters_field(label: str) -> "forms.ModelMultipleChoiceField[Character]":
    return RowsField(Character.objects.none(), label=label, required=False)


class _KeyField(forms.UUIDField):
    def clean(self, value: Any) -> UUID:
        return super().clean(value) or uuid4()


def key_field() -> forms.UUIDField:
    """Return a hidden field for a message's unique key. A script may give one, so as to repeat safely."""
    return _KeyField(widget=forms.HiddenInput, required=False)


def pace_field(label: str, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=365, **options)


def receipts_field(**options: Any) -> forms.TypedChoiceField:
    """Return the choice of a campaign's receipts. A script that leaves it out gets one for every turn."""
    return forms.TypedChoiceField(
        label="Players get a receipt",
        choices=Campaign.Receipts,
        required=False,
        empty_value=Campaign.Receipts.EACH,
        help_text="Useful means a first turn, a roll, a command’s answer or a problem.",
        **options,
    )


class CastForm(forms.Form):
    """A form whose character fields choose among `cast`."""

    def __init__(self, *arguments: Any, cast: QuerySet[Character], **options: Any) -> None:
        super().__init__(*arguments, **options)
        for field in self.fields.values():
            if (
                isinstance(field, forms.ModelChoiceField)
                and getattr(field.queryset, "model", None) is Character
            ):
                field.queryset = cast.order_by("name_key")


def form_for(action: str, form: type[AnyForm], request: HttpRequest, **options: Any) -> AnyForm:
    """Build one of a page's forms. It is bound only if the POST's `do` field equals `action`.

    A form with `initial` values, or other facts that it `depends_on`, is refused if those have changed since
    the page was opened.
    """
    if "initial" in options or "depends_on" in options:
        form = type(form.__name__, (StaleCheck, form), {})
    pressed = request.method == "POST" and request.POST.get("do") == action
    made = form(request.POST if pressed else None, auto_id=f"{action}-%s", **options)
    for name, field in made.fields.items():
        if isinstance(field, PlaceField) and (campaign := getattr(request, "campaign", None)):
            was = made.initial.get(name)
            field.parse = partial(resolve_place, campaign, was=was if isinstance(was, Place) else None)
    return made


@contextmanager
def refusals_shown_on(form: forms.Form) -> Iterator[None]:
    """Catch a Refusal and add it to the form's errors, so that the page keeps what was typed."""
    try:
        yield
    except Refusal as refusal:
        form.add_error(None, str(refusal))
