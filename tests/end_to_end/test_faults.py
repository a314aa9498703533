"""A short fault run in each form. docs/faults.md has the full one."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from benchmarks.fault_run.relay import FAULTS
from tests.site import ROOT

HAS_POSTGRES = shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
needs_servers = pytest.mark.skipif(
    not (HAS_POSTGRES and shutil.which("redis-server")), reason="PostgreSQL or Redis is not installed"
)


@pytest.mark.parametrize(
    ("options", "victims"),
    [
        ([], ["server"]),
        pytest.param(["--scaled"], ["server", "worker", "redis"], marks=needs_servers),
    ],
    ids=["embedded", "scaled"],
)
def test_no_turn_or_reply_is_lost_or_doubled(options, victims, run_program):
    command = [sys.executable, "-m", "benchmarks.faults", "--turns", "12", "--seed", "1", "--json", *options]
    done = run_program(command, cwd=ROOT, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    report = json.loads(done.stdout)
    assert report["breaches"] == []
    faults = [f"Kills: {name}" for name in victims] + [f"Outgoing: {fault}" for fault in FAULTS]
    faults += ["Mails known as duplicates", "Repeats sent"]
    assert [fault for fault in faults if not report["figures"][fault]] == []
