"""The mail settings in force: the environment's, or else those saved from the set-up page."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.backends.base import BaseEmailBackend
from filelock import FileLock

from campaign.whole_files import remove, when_free, written_whole
from mailturns.servers import smtp_options
from traveller.errors import Refusal

DEFAULT_ADDRESS = "game@xboat.localhost"
PLUS_ADDRESSES = "XBOAT_PLUS_ADDRESSES"

# Saved beside the settings, with no environment variable of the same name.
TEST_MAIL = "test_mail"  # the mark of the set-up page's latest round trip
MOVED_AT = "moved_at"  # when the addresses in earlier mail stopped working
KEEP_MAIL = "keep_mail"  # "yes" if the mailbox was forgotten while real mail was unsent


@dataclass(frozen=True)
class MailSetup:
    address: str
    email_url: str = field(default="", repr=False)
    imap_url: str = field(default="", repr=False)
    provider: str = ""
    # Whether mail to `local+anything@domain` reaches the game. If not, replies go to the bare address.
    has_plus_addresses: bool = True
    # Whether mail waits in the outbox when there is no way out, and does not become practice mail.
    keeps_mail: bool = False

    @property
    def domain(self) -> str:
        return self.address.partition("@")[2]

    @property
    def has_way_out(self) -> bool:
        return bool(self.email_url or self.provider)

    @property
    def practice(self) -> bool:
        """Whether mail goes to the practice mailbox: there is no way out, and no real mail awaits one."""
        return not (self.has_way_out or self.keeps_mail)

    def connection(self) -> BaseEmailBackend:
        """Return the backend that sends. EMAIL_URL wins over a provider, which then only receives."""
        if self.keeps_mail and not self.has_way_out:
            raise ConnectionError("its settings were forgotten. This mail leaves once mail is set up again.")
        if self.provider and not self.email_url:
            return get_connection(f"anymail.backends.{self.provider}.EmailBackend")
        return get_connection(**smtp_options(self.email_url))


def _file() -> Path:
    return settings.XBOAT_HOME / "mail.json"


def saved_setup() -> dict[str, str]:
    """Return what the set-up page saved. A setting has the name of its environment variable."""
    try:
        saved = json.loads(when_free(_file().read_bytes))
    except FileNotFoundError:
        return {}
    except (OSError, ValueError):
        saved = None
    # To carry on without them would turn real mail into practice mail, which never leaves.
    if not (isinstance(saved, dict) and all(isinstance(value, str) for value in saved.values())):
        raise Refusal(f"{_file()} cannot be read. Delete it, and set up mail again.")
    return saved


def save_setup(values: dict[str, str]) -> None:
    """Replace the saved settings. They hold a password, so the file is its owner's alone."""
    with written_whole(_file()) as file:
        file.write(json.dumps(values, indent=2).encode())


def forget_setup() -> None:
    remove(_file())


@contextmanager
def changing_setup() -> Iterator[dict[str, str]]:
    """Give the saved settings to change in place, and save them. A worker and the page take turns."""
    with FileLock(_file().with_suffix(".lock")):
        before = saved_setup()
        after = dict(before)
        yield after
        if not after:
            forget_setup()
        elif after != before:
            save_setup(after)


def set_by_environment() -> dict[str, str]:
    """Map each setting that the environment overrides to the variable that overrides it."""
    winners = {
        "XBOAT_ADDRESS": settings.XBOAT_ADDRESS and "XBOAT_ADDRESS",
        "EMAIL_URL": "EMAIL_URL" if settings.EMAIL_URL else settings.XBOAT_PROVIDER and "ANYMAIL_*",
        "IMAP_URL": settings.IMAP_URL and "IMAP_URL",
        PLUS_ADDRESSES: settings.XBOAT_PLUS_ADDRESSES and PLUS_ADDRESSES,
    }
    return {name: winner for name, winner in winners.items() if winner}


def without_password(words: str, url: str) -> str:
    """Remove the URL's password from an error, since a server or a library may repeat it."""
    password = urlsplit(url).password
    return words.replace(password, "…").replace(unquote(password), "…") if password else words


def mail_setup() -> MailSetup:
    """Return the settings in force. They are read each time, so that a change reaches every process."""
    return setup_from(saved_setup())


def setup_from(saved: Mapping[str, str]) -> MailSetup:
    """Work out the settings that would be in force if these were the saved ones."""
    return MailSetup(
        address=settings.XBOAT_ADDRESS or saved.get("XBOAT_ADDRESS") or DEFAULT_ADDRESS,
        email_url=settings.EMAIL_URL or ("" if settings.XBOAT_PROVIDER else saved.get("EMAIL_URL", "")),
        imap_url=settings.IMAP_URL or saved.get("IMAP_URL", ""),
        provider=settings.XBOAT_PROVIDER,
        has_plus_addresses=(settings.XBOAT_PLUS_ADDRESSES or saved.get(PLUS_ADDRESSES)) != "no",
        keeps_mail=saved.get(KEEP_MAIL) == "yes",
    )
