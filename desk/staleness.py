"""Refuses a form whose page is out of date, and keeps what was typed in it."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.db.models import Model
from django.utils.crypto import salted_hmac
from django.utils.text import Truncator

SHOWN = "as-shown"
FACTS = "*"


class StaleCheck(forms.Form):
    """Makes a form invalid if its initial values, or what it `depends_on`, changed after the page was shown.

    `form_for` mixes it in. The page carries a digest of each value in a hidden field. When one has changed, a
    field that was left alone takes its new value, and one that was typed in keeps the typing. Sending the
    form once more goes ahead. A POST without the hidden field comes from a script, and is not checked.
    """

    def __init__(self, *arguments: Any, depends_on: object = None, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._digests = {
            name: digest_of(_texts(self.get_initial_for_field(field, name)))
            for name, field in self.fields.items()
            if not field.widget.is_hidden
        } | {FACTS: digest_of(depends_on)}
        packed = " ".join(f"{name}:{digest}" for name, digest in self._digests.items())
        self.fields[SHOWN] = forms.Field(initial=packed, required=False, widget=forms.HiddenInput)

    def full_clean(self) -> None:
        problem = self._catch_up() if self.is_bound else ""
        super().full_clean()
        if self.is_bound:
            del self.cleaned_data[SHOWN]
        if problem:
            self.add_error(None, problem)

    def _catch_up(self) -> str:
        """Bring the posted data up to date. Return what has changed in words, if anything has."""
        then = dict(pair.partition(":")[::2] for pair in self.data.get(SHOWN, "").split())
        self.data = data = self.data.copy()  # type: ignore[attr-defined]
        data[SHOWN] = self.fields[SHOWN].initial
        changed = [name for name, digest in self._digests.items() if then.get(name, digest) != digest]
        said = []
        for field in (self[name] for name in changed if name != FACTS):
            typed = digest_of(_texts(field.data))
            if typed != self._digests[field.name]:
                said.append(f"“{field.label}” is now {_in_words(field)}.")
            if typed == then[field.name]:
                data.setlist(field.name, _texts(field.initial))
        if not said and FACTS not in changed:
            return ""
        opening = "This has changed since you opened the page, so nothing was done."
        return " ".join([opening, *said, "Look again, and send it once more if it still holds."])


def digest_of(value: object) -> str:
    """Return a short hash of a value, which a page carries to tell later whether the value has changed."""
    return salted_hmac("desk.staleness", ascii(value), algorithm="sha256").hexdigest()[:12]


def _items(value: Any) -> list[Any]:
    many = isinstance(value, Iterable) and not isinstance(value, str)
    return [one for one in (value if many else [value]) if one is not None and one is not False and one != ""]


def _texts(value: Any) -> list[str]:
    """Return a value as a browser would post it, so that initial and posted values can be compared."""
    plain = (one.pk if isinstance(one, Model) else one for one in _items(value))
    return sorted(str(one).replace("\r\n", "\n").strip() for one in plain)


def _in_words(field: forms.BoundField) -> str:
    if isinstance(field.field, forms.BooleanField):
        return "ticked" if field.initial else "not ticked"
    labels = {str(value): label for value, label in getattr(field.field, "choices", ())}
    names = [labels.get(text, text) for text in _texts(field.initial)]
    return f"“{Truncator(', '.join(map(str, names))).chars(1000)}”" if names else "blank"
