"""Template filters for pages and mails."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from functools import lru_cache
from html import escape

from django import template
from django.forms import BoundField
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import linebreaks
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import Truncator
from django.utils.timesince import timesince

from mailturns.outbox.kinds import describe_mail, readable_text
from mailturns.prose import as_written, to_html, to_plain
from timelines.accounts import describe_tie, describe_waving, whereabouts
from traveller.bookkeeping import meaning
from traveller.calendar import format_date, story_date
from traveller.catalogue import procedures
from traveller.durations import format_duration, rough_duration
from traveller.effects import KINDS
from traveller.figures import format_credits
from traveller.labels import in_labels

register = template.Library()
register.filter("prose", to_html)
register.filter("plain", to_plain)
register.filter(as_written)
register.filter("imperial", format_date)
register.filter(story_date)
register.filter("duration", format_duration)
register.filter("roughly", rough_duration)
register.filter("credits", format_credits)
register.filter("whereabouts", whereabouts)
register.filter("in_words", describe_tie)
register.filter("waving", describe_waving)
register.filter(describe_mail)
register.filter(readable_text)


@register.filter
def waited(since: datetime) -> str:
    """Real time gone by, in its largest unit."""
    now = timezone.now()
    return timesince(since, now, depth=1) if now - since >= timedelta(minutes=1) else "a moment"


@register.filter
def gist(text: str, length: int = 200) -> str:
    """The start of a text on one line, without Markdown's marks of emphasis."""
    line = " ".join(re.sub(r"[*`]|^#+ |^[-=]{3,}$", "", text[: length * 2], flags=re.M).split())
    if line.isascii():
        # Truncator looks at each character in turn, so as not to part a letter from its accent.
        return line if len(line) <= length else f"{line[: length - 1]}…"
    return Truncator(line).chars(length)


@register.filter
def whole_words(text: str, length: int) -> str:
    """The words that fit in `length` characters. Only a first word that is itself too long is cut."""
    line = " ".join(str(text).split())
    if len(line) <= length:
        return line
    kept = line[:length].rpartition(" ")[0].rstrip(" ·,:;")
    return f"{kept}…" if kept else Truncator(line).chars(length)


@register.filter
def named_values(values: Mapping[str, object], rule: str = "") -> str:
    """List a rule's arguments, each under its label."""
    labels = {it.name: it.ask.label for it in procedures()[rule].arguments} if rule in procedures() else {}
    return " · ".join(
        f"{labels.get(name) or name.replace('_', ' ').capitalize()}: {value}"
        for name, value in values.items()
    )


@register.filter
@lru_cache(maxsize=64)  # the answer to each rule shows the turn's earlier results again
def as_account(account: str, rule: str) -> SafeString:
    """A rule's account as HTML, with labels in place of its code names."""
    return to_html(in_labels(procedures()[rule], account) if rule in procedures() else account)


@register.filter
def paragraphs(text: str) -> SafeString:
    """A mail's plain text as HTML. In a list of commands, each stands out."""
    html = linebreaks(text, autoescape=True)
    return mark_safe(re.sub(r"(<p>- |<br>- |<p>|<br>)(/[^<–]{1,80}) –", r"\1<strong>\2</strong> –", html))


@register.filter
def unsealed(text: str) -> str:
    """Reword a typed "rolled by Xboat", so that a player's text cannot pass for a real roll."""
    if "xboat" not in text.lower():
        return text
    return re.sub(r"(?i)rolled\W{1,9}by\W{1,9}xboat", "Typed by the player", text)


@register.filter
def shift(seconds: int) -> str:
    return f"{format_duration(abs(seconds))} {'later' if seconds > 0 else 'earlier'}"


@register.simple_tag
def change_examples() -> list[str]:
    """Return an example of each kind of change, except the bookkeeping that only the rules write."""
    return [kind.example for kind in KINDS.values() if not meaning(kind.example)]


@register.simple_tag
def options(choices: Iterable[tuple[object, str]], chosen: object = None) -> SafeString:
    """Render a select's options. A template's loop takes twenty times as long."""
    tags = []
    for value, label in choices:
        selected = " selected" if value == chosen else ""
        tags.append(f'<option value="{escape(str(value))}"{selected}>{escape(label)}</option>')
    return mark_safe("".join(tags))


@register.simple_tag
def checkboxes(field: BoundField) -> SafeString:
    """Render a field's boxes. Django's two templates for each take over a second for thousands of NPCs."""
    tags = [
        f'<label class="check"><input type="checkbox" name="{escape(field.html_name)}" '
        f'value="{escape(str(box.data["value"]))}" id="{escape(box.id_for_label)}"'
        f"{' checked' if box.data['selected'] else ''}> {escape(box.choice_label)}</label>"
        for box in field
    ]
    return mark_safe("".join(tags))


@register.simple_tag
def to_page(request: HttpRequest, name: str, number: int) -> str:
    """This address with another page of the list `name`. Django's `querystring` takes only a fixed name."""
    query = request.GET.copy()
    query[name] = str(number)
    return f"?{query.urlencode()}"
