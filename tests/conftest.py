import gc
import os
import subprocess
from functools import partial

import pytest

pytest_plugins = ["tests.servers", "tests.site", "tests.desk.browsing"]

# The fixtures that start a server, a browser or an installed program. A test that uses one, itself or through
# another fixture, is marked `slow`, and `make test` leaves it out.
SLOW_FIXTURES = {
    "desk",
    "dovecot",
    "page",
    "postgres_server",
    "redis_url",
    "run_program",
    "site",
    "tls_redis",
}


def pytest_collection_finish():
    """Spare the suite work that shows nothing."""
    gc.freeze()
    gc.set_threshold(50_000)


def with_room_for_frames(function):
    """Call `function` from a frame so large that all deeper frames fit in the block of memory made for it.

    Otherwise Python asks the system for a small block, and gives it back, whenever the calls cross the end
    of one. Django's calls run so deep that this took a tenth of the suite's time.
    """
    return function()


with_room_for_frames.__code__ = with_room_for_frames.__code__.replace(co_stacksize=2**16)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Mark the slow tests, and put them first, so that no worker is left alone with one at the end."""
    for item in items:
        item.setup = partial(with_room_for_frames, item.setup)
        item.runtest = partial(with_room_for_frames, item.runtest)
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")
    yield
    items.sort(key=lambda item: not item.get_closest_marker("slow"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every server and the browser, so there a skip is a fault. It cannot install the cases."""
    report = yield
    if os.environ.get("CI") and report.skipped and "shared cases" not in report.longrepr[2]:
        report.outcome, report.longrepr = "failed", f"A test may not skip in CI. {report.longrepr[2]}"
    return report


def refuse_to_start(process, command, *arguments, **options):
    pytest.fail(f"To start {command}, use `run_program`, or add your fixture to SLOW_FIXTURES.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Fail a quick test if it starts a program, or if one of its fixtures does."""
    with pytest.MonkeyPatch.context() as patch:
        if not item.get_closest_marker("slow"):
            patch.setattr(subprocess.Popen, "__init__", refuse_to_start)
        return (yield)


pytest_runtest_setup = pytest_runtest_call


@pytest.fixture
def run_program():
    """`subprocess.run`, with the output captured."""
    return partial(subprocess.run, capture_output=True)


@pytest.fixture
def table(transactional_db, settings, caplog):
    """A campaign whose mail leaves, with Ana at Regina and Bo at Efate. Its transactions really commit."""
    from tests.table import table_for_two

    settings.EMAIL_URL = "smtp://127.0.0.1:9"  # never dialled: the test backend keeps the mail
    table = table_for_two()
    table.expects_errors = False
    yield table
    # Tasks log a fault and go on, so a test would not otherwise notice one.
    errors = [record for record in caplog.get_records("call") if record.levelname == "ERROR"]
    assert bool(errors) == table.expects_errors, [record.getMessage() for record in errors]


@pytest.fixture
def faces(monkeypatch):
    """The faces that the secure generator will give next. Once they run out, each die shows 1."""
    coming = []
    monkeypatch.setattr("secrets.randbelow", lambda sides: coming.pop(0) - 1 if coming else 0)
    return coming
