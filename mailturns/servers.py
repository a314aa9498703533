"""Mail addresses and server URLs as they are written in settings. Django's settings module imports this."""

import re
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from environ import Env

from traveller.errors import Refusal

SMTP_SCHEMES = ("smtp", "smtp+tls", "smtp+ssl", "smtps")
IMAP_SCHEMES = ("imaps", "imap+tls", "imap")
DJANGOS_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
OUR_BACKEND = "mailturns.outbox.smtp_backend.EmailBackend"


def check_game_address(typed: str, *, name: str) -> str:
    address = typed.strip().lower()
    # 39 leaves room for the plus and a token within the 64 characters of a local part (RFC 5321).
    if not re.fullmatch(r"[a-z0-9._-]{1,39}@[a-z0-9.-]+", address):
        raise Refusal(
            f"{name} must be a plain address like game@example.org, "
            "with no plus sign and at most 39 characters before the @."
        )
    return address


def check_url(url: str, schemes: tuple[str, ...], *, name: str) -> str:
    """Refuse a server's URL that is unusable. The message never repeats it, as it may hold a password."""
    try:
        parts = urlsplit(url)
        usable = parts.scheme in schemes and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        starts = " or ".join(f"{scheme}://" for scheme in schemes)
        raise Refusal(
            f"{name} must be a URL that starts with {starts}. In a password, write / # ? as %2F %23 %3F."
        )
    if not parts.hostname and not parts.scheme.startswith("postgres"):
        raise Refusal(f"{name} names no server.")
    return url


def smtp_options(url: str) -> dict[str, Any]:
    """Return the arguments for `get_connection`. Xboat's SMTP backend replaces Django's, and no other."""
    config = Env.email_url_config(url)
    use_ssl, use_tls = bool(config.get("EMAIL_USE_SSL")), bool(config.get("EMAIL_USE_TLS"))
    return {
        "backend": OUR_BACKEND if settings.EMAIL_BACKEND == DJANGOS_BACKEND else settings.EMAIL_BACKEND,
        "host": config["EMAIL_HOST"],
        "port": config["EMAIL_PORT"] or (465 if use_ssl else 587 if use_tls else 25),
        "username": config["EMAIL_HOST_USER"] or "",
        "password": config["EMAIL_HOST_PASSWORD"] or "",
        "use_ssl": use_ssl,
        "use_tls": use_tls,
    }
