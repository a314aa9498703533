"""Reads the `ANYMAIL_*` environment variables."""

import os
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from xboat import environment

PREFIX = "ANYMAIL_"
SHARED = ("PROVIDER", "WEBHOOK_SECRET", "REQUESTS_TIMEOUT")
NEEDED_TO_SEND = {
    "amazon_ses": (),  # boto3 has variables of its own
    "brevo": ("API_KEY",),
    "mailersend": ("API_TOKEN",),
    "mailgun": ("API_KEY",),
    "mailjet": ("API_KEY", "SECRET_KEY"),
    "mailtrap": ("API_TOKEN",),
    "mandrill": ("API_KEY",),
    "postal": ("API_KEY", "API_URL"),
    "postmark": ("SERVER_TOKEN",),
    "resend": ("API_KEY",),
    "scaleway": ("SECRET_KEY", "PROJECT_ID"),
    "sendgrid": ("API_KEY",),
    "sparkpost": ("API_KEY",),
    "unisender_go": ("API_KEY", "API_URL"),
}
_KNOWN = ", ".join(NEEDED_TO_SEND)


def provider_and_settings() -> tuple[str, dict[str, Any]]:
    """Return the name of the provider's Anymail module, or "", and Django's ANYMAIL setting."""
    names = sorted(name for name in os.environ if name.startswith(PREFIX) and environment.read(name))
    values = {name.removeprefix(PREFIX): _value(name) for name in names}
    if not values:
        return "", {}
    provider = _provider(values)
    # With EMAIL_URL, the provider only brings mail in.
    for option in () if environment.read("EMAIL_URL") else NEEDED_TO_SEND[provider]:
        if (name := f"{provider.upper()}_{option}") not in values:
            raise ImproperlyConfigured(f"To send through {provider}, set {PREFIX}{name}.")
    if "WEBHOOK_SECRET" in values:
        _check_webhooks(provider, values)
    return provider, values


def _value(name: str) -> Any:
    value = environment.read(name)
    # An HTTP library would refuse it with an error that repeats it.
    if not (value.isascii() and value.isprintable()):
        raise ImproperlyConfigured(f"{name} holds a line break or a character that is not ASCII.")
    if name.endswith("_URL"):
        return environment.url(name, "https", "http")
    if name.endswith("_TIMEOUT"):
        return environment.seconds(name, 30, least=1)
    return {"true": True, "false": False}.get(value.lower(), value)


def _provider(values: dict[str, Any]) -> str:
    inferred = {_owner(name): PREFIX + name for name in values if name not in SHARED}
    if "PROVIDER" in values:
        if (named := str(values.pop("PROVIDER")).lower()) not in NEEDED_TO_SEND:
            raise ImproperlyConfigured(f"ANYMAIL_PROVIDER must be one of {_KNOWN}.")
        return named
    if len(inferred) > 1:
        variables = " and ".join(inferred.values())
        raise ImproperlyConfigured(
            f"{variables} are for different providers. Set ANYMAIL_PROVIDER to choose."
        )
    if not inferred:
        raise ImproperlyConfigured(
            f"{PREFIX}{next(iter(values))} is set, but no provider is. "
            "Set its key, such as ANYMAIL_POSTMARK_SERVER_TOKEN, or ANYMAIL_PROVIDER."
        )
    return next(iter(inferred))


def _owner(name: str) -> str:
    """Return the provider that a variable belongs to."""
    for provider in NEEDED_TO_SEND:
        if name.startswith(f"{provider.upper()}_"):
            return provider
    raise ImproperlyConfigured(f"{PREFIX}{name} is not a setting of any provider. They are {_KNOWN}.")


def _check_webhooks(provider: str, values: dict[str, Any]) -> None:
    user, _, password = str(values["WEBHOOK_SECRET"]).partition(":")
    if not (user and password):
        raise ImproperlyConfigured("ANYMAIL_WEBHOOK_SECRET must be two random words joined by a colon.")
    if provider == "mailgun" and not values.keys() & {"MAILGUN_WEBHOOK_SIGNING_KEY", "MAILGUN_API_KEY"}:
        raise ImproperlyConfigured("To check Mailgun's posts, set ANYMAIL_MAILGUN_WEBHOOK_SIGNING_KEY.")
