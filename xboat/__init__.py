"""The Django project: settings, the Celery app, the `xboat` command and the API for scripts."""

import old_names  # noqa: F401
