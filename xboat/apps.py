"""Turns off work that Django would do after each migration."""

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.module_loading import import_string


class XboatConfig(AppConfig):
    name = "xboat"

    def ready(self) -> None:
        # Xboat uses neither permissions nor content types, which Django makes after each migration.
        post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
        post_migrate.disconnect(import_string("django.contrib.contenttypes.management.create_contenttypes"))
