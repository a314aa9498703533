"""Runs on PostgreSQL the tests of statements that are written by hand, and those that need its locks."""

import os
import subprocess
import sys
from pathlib import Path

FILES = [
    "campaign/test_prepared.py",
    "timelines/test_written.py",
    "desk/test_query_counts.py",
    "mailturns/locked_campaigns.py",
    "desk/test_search_long_texts.py",
]


def test_they_pass_there(postgres_url):
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "-q",
            "-p",
            "no:cacheprovider",
            *(f"tests/{name}" for name in FILES),
        ],
        cwd=Path(__file__).parents[1],
        env=os.environ | {"TEST_DATABASE_URL": postgres_url},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout
