"""Xboat's own settings in a throwaway home, whatever the developer's environment holds."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith(("XBOAT_", "EMAIL_URL", "IMAP_URL", "ANYMAIL_", "REDIS_URL")):
        del os.environ[name]
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["XBOAT_SEND_DELAY"] = "0"
os.environ["XBOAT_HOME"] = tempfile.mkdtemp(prefix="xboat-tests-")
atexit.register(shutil.rmtree, os.environ["XBOAT_HOME"], ignore_errors=True)

from xboat.settings import *  # noqa: E402, F403

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):  # noqa: F405
    # The suite repeats far more statements than the 128 that the driver would keep parsed.
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 4000  # noqa: F405
