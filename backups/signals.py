from django.dispatch import Signal

# Sent with `campaign` and `progress` once its rows are stored in bulk, which sends no `post_save`.
campaign_loaded = Signal()
