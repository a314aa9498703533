"""The wording of each "Are you sure?" page. A function returns None if there is no need to ask.

Words that promise a mail go through `claim_before`, which runs the action and rolls it back. If the action
changes the object that it is given, pass it a copy.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.text import Truncator

from desk.staleness import digest_of
from timelines.forecasts.forecast import Forecast

FOR_GOOD = "This cannot be undone."


@dataclass(frozen=True)
class Confirmation:
    """What an "Are you sure?" page shows. `button` is the label of its "Yes" button."""

    question: str
    consequences: Sequence[str]
    button: str
    warnings: Sequence[object] = ()

    @property
    def digest(self) -> str:
        """The value that "Yes" posts. It changes with the wording, so "Yes" agrees only to what was shown."""
        return digest_of([self.question, *self.consequences, *map(str, self.warnings)])


def quoted(text: str) -> str:
    return f"“{Truncator(text).chars(300)}”"


def despite(forecast: Forecast, question: str, button: str) -> Confirmation | None:
    """Return a question that lists the forecast's warnings, or None if it has none."""
    return Confirmation(question, [], button, forecast.warnings) if forecast.warnings else None
