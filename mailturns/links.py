"""Addresses of pages, for mail and the console. A request's Host header is never trusted for these."""

from contextlib import suppress

from django.conf import settings
from django.urls import reverse

from campaign.whole_files import when_free, written_whole

DEFAULT_PORT = 8000


def remember_local_url(url: str) -> None:
    """Save the address that `serve` listens on, for the commands that run beside it."""
    with written_whole(settings.XBOAT_HOME / "local-url") as file:
        file.write(url.encode())


def _local_url() -> str:
    with suppress(FileNotFoundError):
        return when_free((settings.XBOAT_HOME / "local-url").read_bytes).decode()
    return f"http://127.0.0.1:{DEFAULT_PORT}"


def page_url(name: str, *arguments: object) -> str:
    return (settings.XBOAT_URL or _local_url()) + reverse(name, args=arguments)
