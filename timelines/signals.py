"""The signal by which the search index learns of a chronicle's notes."""

from django.dispatch import Signal

# Sent with `campaign` and the `spans` whose text was stored in bulk, which sends no `post_save`.
spans_noted = Signal()
