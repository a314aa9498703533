"""Django's settings. What an operator may change is read from the environment."""

from pathlib import Path
from urllib.parse import urlsplit

from mailturns.servers import IMAP_SCHEMES, SMTP_SCHEMES
from xboat import environment, logs
from xboat.providers import provider_and_settings

XBOAT_HOME, SECRET_KEY = environment.home_and_key()
XBOAT_ADDRESS = environment.game_address()
XBOAT_PLUS_ADDRESSES = environment.choice("XBOAT_PLUS_ADDRESSES", "yes", "no")
XBOAT_URL = environment.url("XBOAT_URL", "http", "https").rstrip("/")
XBOAT_SEND_DELAY = environment.seconds("XBOAT_SEND_DELAY", 30)

DEBUG = False
INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "xboat",
    "desk",
    "backups",
    "mailturns",
    "timelines",
    "characters",
    "campaign",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
]
DATABASES = {"default": environment.database(XBOAT_HOME)}
# How `campaign.damage` finds a backup to suggest, since it may not import `backups`.
XBOAT_NEWEST_BACKUP = "backups.rotation.newest_good_backup"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

# Pages

ROOT_URLCONF = "xboat.urls"
MIDDLEWARE = [
    "desk.middleware.head_without_body",
    "desk.middleware.health_check",
    "desk.middleware.forwarded_scheme",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "desk.middleware.content_security_policy",
    "desk.middleware.closed_when_damaged",
    "desk.repeats.record_landing",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "desk.middleware.SignInRequired",
    "desk.middleware.own_time_zone",
    "django.contrib.messages.middleware.MessageMiddleware",
    "desk.repeats.StopRepeats",
    "desk.kept_words.confirm_taken_forms",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = (_PACKAGE.parent / "manage.py").exists() and not (_PACKAGE / "templates").exists()
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the top-level templates folder inside this package.
        "DIRS": [(_PACKAGE.parent if _CHECKOUT else _PACKAGE) / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["mailturns.template_filters", "django.templatetags.static", "desk.form_keys"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "desk.context.site",
                "desk.kept_words.writer",
                "desk.tabs.tabs",
            ],
        },
    }
]
FORM_RENDERER = "desk.forms.Renderer"
CSRF_FAILURE_VIEW = "desk.views.errors.stale_form"
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

AUTH_USER_MODEL = "campaign.Person"
LOGIN_URL = "signin"
SESSION_COOKIE_NAME = "xboat_session"
SESSION_COOKIE_AGE = 90 * 24 * 3600
CSRF_COOKIE_NAME = "xboat_csrf"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

_PUBLIC = urlsplit(XBOAT_URL)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *filter(None, [_PUBLIC.hostname])]
CSRF_TRUSTED_ORIGINS = [f"{_PUBLIC.scheme}://{_PUBLIC.netloc}"] if XBOAT_URL else []
XBOAT_IS_PUBLIC = not environment.is_local(_PUBLIC.hostname or "localhost")
XBOAT_PROXY = environment.networks("XBOAT_PROXY")

SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _PUBLIC.scheme == "https"
SECURE_SSL_HOST = _PUBLIC.netloc or None
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if SECURE_SSL_REDIRECT else 0
# These checks ask for HSTS on subdomains and in browsers' preload lists. That would cut off the
# domain's other sites that lack TLS, and could not be taken back for months. It is its owner's choice.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# A text at the limit takes up to 3,000,000 bytes as a browser encodes it.
DATA_UPLOAD_MAX_MEMORY_SIZE = 3 * 2**20
# The form that edits a sheet has two or three fields for each entry.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

# Mail

EMAIL_URL = environment.url("EMAIL_URL", *SMTP_SCHEMES)
IMAP_URL = environment.url("IMAP_URL", *IMAP_SCHEMES)
XBOAT_PROVIDER, ANYMAIL = provider_and_settings()
XBOAT_FETCH_SECONDS = environment.seconds("XBOAT_FETCH_SECONDS", 60, least=1)
EMAIL_TIMEOUT = 30
STORAGES = {
    "default": environment.storage(XBOAT_HOME),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

# Tasks. The rest of Celery's set-up is in xboat/celery.py.

XBOAT_CELERY_APP = "xboat.celery.app"
CELERY_BROKER_URL = environment.broker_url()
# Or Celery would connect to the database anew for each task, which costs more than the task.
CELERY_DB_REUSE_MAX = 10_000
XBOAT_SWEEP_SECONDS = environment.seconds("XBOAT_SWEEP_SECONDS", 5, least=1)
XBOAT_LEASE_SECONDS = environment.seconds("XBOAT_LEASE_SECONDS", 120, least=1)
XBOAT_CHORE_SECONDS = 12 * XBOAT_SWEEP_SECONDS

XBOAT_SEVERAL_HOSTS = environment.may_be_several(DATABASES["default"], provider=XBOAT_PROVIDER)

LOGGING = logs.LOGGING
