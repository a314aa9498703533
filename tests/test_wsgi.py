"""`xboat.wsgi` is an entry point like the `xboat` command, and needs no more set-up than that does."""

import os
import sys

from tests.site import ROOT

LOAD = """
import gc
from django.conf import settings
from xboat.wsgi import application
print(callable(application), settings.SETTINGS_MODULE, gc.get_freeze_count() > 10_000)
"""


def test_it_finds_its_own_settings_and_freezes_what_is_loaded(run_program, tmp_path):
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    env["XBOAT_HOME"] = str(tmp_path)
    done = run_program([sys.executable, "-c", LOAD], env=env, cwd=ROOT, text=True)
    assert done.stdout.split() == ["True", "xboat.settings", "True"], done.stderr
