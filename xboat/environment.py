"""Reads Xboat's environment variables. Each error names the variable to fix; an empty one counts as unset."""

import json
import os
import re
import secrets
import ssl
from collections.abc import Callable
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import certifi
from django.core.exceptions import ImproperlyConfigured
from environ import Env
from filelock import FileLock
from platformdirs import user_data_path

from mailturns.servers import check_game_address, check_url
from traveller.errors import Refusal

SHORTEST_KEY = 50
CONNECT_SECONDS = 3
# What the hosts of one site must agree on, since each may have an XBOAT_HOME of its own.
SHARED = ("XBOAT_SECRET_KEY", "XBOAT_URL", "XBOAT_ADDRESS", "XBOAT_STORAGE")
# Values of ssl_cert_reqs in REDIS_URL. kombu also takes CERT_REQUIRED and so on, but redis-py does not.
CERT_REQS = ("required", "optional", "none")
# The ways to say no in REDIS_URL, as redis-py reads them. kombu knows only "false".
NO = ("0", "f", "false", "n", "no")


def read(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def _checked(name: str, check: Callable[..., str], *rules: Any) -> str:
    try:
        return check(read(name), *rules, name=name) if read(name) else ""
    except Refusal as refusal:
        raise ImproperlyConfigured(refusal) from None


def url(name: str, *schemes: str) -> str:
    return _checked(name, check_url, schemes)


def choice(name: str, *choices: str) -> str:
    """Return one of the choices, or "" if the variable is not set."""
    value = read(name).lower()
    if value and value not in choices:
        raise ImproperlyConfigured(f"{name} must be {' or '.join(choices)}.")
    return value


def game_address() -> str:
    return _checked("XBOAT_ADDRESS", check_game_address)


def is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word, strict=False) for word in read(name).replace(",", " ").split()]
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} must list IP addresses or networks, such as 127.0.0.1,10.0.0.0/8."
        ) from None


def home_and_key() -> tuple[Path, str]:
    """Return the data folder and the secret key. Each is made on first use, unless the key is given."""
    given = read("XBOAT_SECRET_KEY")
    if given and len(given) < SHORTEST_KEY:
        raise ImproperlyConfigured(
            f"XBOAT_SECRET_KEY needs {SHORTEST_KEY} random characters or more: `openssl rand -hex 32`."
        )
    home = Path(read("XBOAT_HOME") or user_data_path("xboat", appauthor=False)).expanduser().resolve()
    key = home / "secret-key"
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        if given:
            return home, given
        with FileLock(home / "key.lock"):
            key.touch(mode=0o600)
            if not key.stat().st_size:
                key.write_text(secrets.token_urlsafe(50))
            return home, key.read_text()
    except OSError as error:
        raise ImproperlyConfigured(f"XBOAT_HOME ({home}) cannot be used: {error.strerror}.") from None


def seconds(name: str, default: int, *, least: int = 0) -> int:
    value = read(name, str(default))
    if not re.fullmatch(r"[0-9]{1,5}", value) or int(value) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number of seconds, from {least} to 99999.")
    return int(value)


def database(home: Path) -> dict[str, Any]:
    if postgres := url("DATABASE_URL", "postgres", "postgresql"):
        if not find_spec("psycopg"):
            raise ImproperlyConfigured(
                "DATABASE_URL needs the driver: install Xboat with its postgres extra."
            )
        config = Env.db_url_config(postgres)
        # The driver would wait two minutes for a host that is down, and /healthz with it.
        options = {"connect_timeout": CONNECT_SECONDS}
        # Only `campaign.prepared` binds on the server, so only its statements are prepared there.
        options |= {"prepare_threshold": 1, **config.get("OPTIONS", {})}
        return {**config, "OPTIONS": options, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": home / "xboat.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A transaction that starts as a reader cannot wait for the write lock; it fails at once.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def storage(home: Path) -> dict[str, Any]:
    """Return the storage for attachments: a folder, or a storage class with its options."""
    named = read("XBOAT_STORAGE") or str(home / "attachments")
    try:
        options = dict(**json.loads(read("XBOAT_STORAGE_OPTIONS", "{}")))
    except (ValueError, TypeError):
        raise ImproperlyConfigured("XBOAT_STORAGE_OPTIONS must be a JSON object.") from None
    if Path(named).is_absolute():
        options = {"location": named, "allow_overwrite": True, **options}
        return {"BACKEND": "django.core.files.storage.FileSystemStorage", "OPTIONS": options}
    # Only the package is looked for, since importing a cloud's library would slow every command.
    if not (re.fullmatch(r"\w+(\.\w+)+", named) and find_spec(named.partition(".")[0])):
        raise ImproperlyConfigured(
            "XBOAT_STORAGE must be a folder’s absolute path, or a storage class that is installed. "
            "For storages.backends.s3.S3Storage, install Xboat with its s3 extra."
        )
    return {"BACKEND": named, "OPTIONS": options}


def broker_url() -> str:
    """Return REDIS_URL. A `rediss://` one checks the certificate and host name unless it says otherwise.

    The options are spelled out, since by default Celery's kombu checks no certificate, and redis-py before 6
    checks no host name.
    """
    given = url("REDIS_URL", "redis", "rediss")
    parts = urlsplit(given)
    if parts.scheme != "rediss":
        return given
    options = dict(parse_qsl(parts.query))
    cert_reqs = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if cert_reqs not in CERT_REQS:
        raise ImproperlyConfigured(f"In REDIS_URL, ssl_cert_reqs must be {' or '.join(CERT_REQS)}.")
    checks_name = cert_reqs != "none" and options.get("ssl_check_hostname", "").lower() not in NO
    options |= {"ssl_cert_reqs": cert_reqs, "ssl_check_hostname": str(checks_name).lower()}
    # python.org's Python on a Mac has no root certificates, and redis-py takes no context from truststore.
    roots = ssl.get_default_verify_paths()
    if not (roots.cafile or roots.capath or any(name.startswith("ssl_ca_") for name in options)):
        options["ssl_ca_certs"] = certifi.where()
    return parts._replace(query=urlencode(options)).geturl()


def may_be_several(database: dict[str, Any], *, provider: str) -> bool:
    """Return whether other hosts may serve this site. If so, insist on every setting that they share.

    A worker with no outgoing server would put real mail in the practice mailbox, from which it never leaves.
    """
    server = database.get("HOST") or "/"
    is_remote = not (server.startswith("/") or is_local(server))
    if not (read("REDIS_URL") and (is_remote or read("XBOAT_SECRET_KEY"))):
        return False
    missing = [name for name in ("DATABASE_URL", *SHARED) if not read(name)]
    if not (provider or read("EMAIL_URL")):
        missing.append("EMAIL_URL (or a provider’s ANYMAIL_ variables)")
    if missing:
        sign = "a database on another host" if is_remote else "XBOAT_SECRET_KEY"
        raise ImproperlyConfigured(
            f"With REDIS_URL and {sign}, several hosts may share this site. "
            f"Set {', '.join(missing)}, alike on each of them."
        )
    return True
