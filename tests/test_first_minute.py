"""What a newcomer meets first: the virtual environment, the demo's few lines, and the browser."""

import gc
import shutil
import subprocess
import sys

import pytest
from django.apps import apps

from tests.servers import wait_for
from tests.site import ROOT
from xboat.browser import open_in_browser

LINK = "http://127.0.0.1:8000/signin/secret/"


def script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def test_a_half_made_venv_is_explained_and_then_made_again(tmp_path, run_program):
    def make(python):
        command = ["make", ".venv/bin/pip", f"PYTHON={python}"]
        return run_program(command, cwd=tmp_path, text=True)

    shutil.copy(ROOT / "Makefile", tmp_path)
    assert "needs Python 3.11" in make("false").stdout
    # Without python3-venv, Debian's Python makes all but pip, and fails.
    debian = script(tmp_path / "debian", f'[ "$1" = -c ] || ! {sys.executable} "$@" --without-pip')
    for _ in range(2):
        failed = make(debian)
        assert failed.returncode and "apt install python3-venv" in failed.stdout
        assert (tmp_path / ".venv/bin/python").exists()
    assert make(sys.executable).returncode == 0
    assert (tmp_path / ".venv/bin/pip").exists()


def test_the_demo_prints_a_few_plain_lines(site):
    link = site.serve("--demo")
    status, output = site.interrupt()
    lines = [line for line in output.splitlines() if line]
    assert (status, lines[:2]) == (0, ["Xboat is running. Press Ctrl-C to stop.", f"  Sign in:   {link}"])
    assert lines[5:] == ["Xboat has stopped."]


@pytest.fixture
def desktop(monkeypatch):
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DISPLAY", ":99")
    monkeypatch.setenv("TERM", "xterm")


@pytest.mark.usefixtures("run_program")
def test_the_browser_gets_the_link_and_no_terminal(desktop, monkeypatch, tmp_path):
    seen = tmp_path / "seen"
    browser = script(tmp_path / "browser", f'echo "$1" "$(printenv TERM)" $(readlink /dev/fd/0) > {seen}')
    monkeypatch.setenv("BROWSER", str(browser))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    open_in_browser(LINK)
    assert wait_for(lambda: seen.exists() and seen.read_text(), "the browser").split() == [LINK, "/dev/null"]


@pytest.mark.parametrize(
    ("is_terminal", "name", "value"),
    [(False, "DISPLAY", ":99"), (True, "DISPLAY", ""), (True, "SSH_CONNECTION", "remote")],
)
def test_no_browser_opens_for_a_script_or_without_a_desktop(desktop, monkeypatch, is_terminal, name, value):
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **options: started.append(command))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    monkeypatch.setenv(name, value)
    open_in_browser(LINK)
    assert not started


def test_a_program_that_loads_xboat_keeps_its_own_garbage_collector():
    before = gc.get_threshold()
    apps.get_app_config("xboat").ready()
    assert gc.get_threshold() == before
