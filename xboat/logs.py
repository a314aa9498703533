"""What Xboat logs, and in what form."""

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # Their warnings quote addresses and paths, which hold reply tokens and sign-in secrets.
        "django.request": {"level": "ERROR"},
        "mail.log": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
