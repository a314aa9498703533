"""The application for a WSGI server."""

import os

from django.core.wsgi import get_wsgi_application

from xboat.garbage import freeze_what_is_loaded

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "xboat.settings")
application = get_wsgi_application()
freeze_what_is_loaded()
