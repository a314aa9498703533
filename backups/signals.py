"""The signal by which the search index learns of a restored or imported campaign."""

from django.dispatch import Signal

# Sent with `campaign` and `progress` once its rows are stored in bulk, which sends no `post_save`.
campaign_loaded = Signal()
