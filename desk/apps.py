"""Connects the search index to the signals that keep it up to date."""

from django.apps import AppConfig


class DeskConfig(AppConfig):
    name = "desk"

    def ready(self) -> None:
        from backups.signals import campaign_loaded
        from desk.search.index import follow_changes
        from desk.search.rebuilding import index_loaded_campaign

        follow_changes()
        campaign_loaded.connect(index_loaded_campaign)
