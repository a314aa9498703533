"""What the hosts of one site must share, since each may have an XBOAT_HOME of its own."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from xboat.environment import is_local, read

SHARED = ("XBOAT_SECRET_KEY", "XBOAT_URL", "XBOAT_ADDRESS", "XBOAT_STORAGE")


def may_be_several(database: dict[str, Any], *, provider: str) -> bool:
    """Whether other hosts may serve this site. If so, nothing that they must agree on may be left out.

    A worker that knew no way out would put real mail in the practice mailbox, from which it never leaves.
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
