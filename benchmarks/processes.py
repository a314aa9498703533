"""The site under test: real processes on loopback, in a temporary folder."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from aiosmtpd.controller import Controller

from benchmarks.site import temporary_site

START_SECONDS = 90


class Stuck(Exception):
    """The run cannot go on."""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def peak_bytes(pid: int) -> int:
    """Return the most memory that a running process has held. It needs Linux."""
    [kilobytes] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kilobytes) * 1024


class Process:
    """A program and its children. It is up once its output holds `ready`."""

    def __init__(self, name: str, command: Sequence[object], ready: str, folder: Path) -> None:
        self.name, self._command, self._ready = name, [str(word) for word in command], ready.encode()
        self.log = folder / f"{name}.log"
        self._lock = RLock()

    def start(self) -> None:
        with self.log.open("ab") as output:
            self._offset = output.tell()
            self._process = subprocess.Popen(
                self._command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
            )

    @property
    def pid(self) -> int:
        return self._process.pid

    def wait_until_up(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while self._ready not in self.log.read_bytes()[self._offset :]:
            self.check_alive()
            if time.monotonic() > deadline:
                raise Stuck(f"The {self.name} did not start.")
            time.sleep(0.02)

    def check_alive(self) -> None:
        with self._lock:
            if self._process.poll() is not None:
                raise Stuck(f"The {self.name} ended by itself:\n{self.log.read_text()[-2000:]}")

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def crash(self, down_seconds: float) -> None:
        with self._lock:
            self.check_alive()
            self.kill()
            time.sleep(down_seconds)
            self.start()
            self.wait_until_up()


@contextmanager
def postgres(kept: Path | None = None) -> Iterator[str]:
    """Run a server and give its URL. Its data is thrown away, unless it is `kept` in a folder."""
    # Debian keeps the server's programs off the PATH.
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not (initdb and shutil.which("redis-server")):
        raise Stuck("--scaled needs PostgreSQL and Redis to be installed.")
    pg_ctl, port = Path(initdb).with_name("pg_ctl"), free_port()
    with tempfile.TemporaryDirectory(prefix="xboat-postgres-") as temporary:
        folder = kept or Path(temporary)
        folder.mkdir(exist_ok=True)
        user = "postgres" if os.geteuid() == 0 else None
        if user:
            shutil.chown(folder, user)

        def run(*command: str | Path) -> None:
            subprocess.run(command, user=user, cwd=folder, check=True, capture_output=True)

        if not (folder / "data").exists():
            run(initdb, "-D", "data", "-A", "trust", "-U", "xboat", "-E", "UTF8", "--no-locale", "--no-sync")
        run(pg_ctl, "-D", "data", "-l", "log", "-w", "-o", f"-h 127.0.0.1 -p {port} -k {folder}", "start")
        try:
            yield f"postgresql://xboat@127.0.0.1:{port}/postgres"
        finally:
            run(pg_ctl, "-D", "data", "-m", "fast" if kept else "immediate", "stop")


def server(folder: Path, smtp_port: int) -> Process:
    xboat = Path(sys.executable).with_name("xboat")
    return Process(
        "server", [xboat, "serve", "--port", 0, "--smtp-port", smtp_port], "Xboat is running", folder
    )


def _scaled(folder: Path, redis_port: int, workers: int) -> Iterator[Process]:
    redis = ["redis-server", "--bind", "127.0.0.1", "--port", redis_port, "--dir", folder, "--save", ""]
    celery = [sys.executable, "-m", "celery", "-A", "xboat"]
    yield Process("redis", redis, "Ready to accept", folder)
    for name in ["worker", *(f"worker{number}" for number in range(2, workers + 1))]:
        options = ["--concurrency", 2, "--hostname", name]
        yield Process(name, [*celery, "worker", *options], "[queues]", folder)
    yield Process("beat", [*celery, "beat", "--loglevel", "info"], "beat: Starting", folder)


class Site(NamedTuple):
    folder: Path
    smtp_port: int
    redis_port: int | None

    @contextmanager
    def running(self, workers: int = 1) -> Iterator[dict[str, Process]]:
        processes = [server(self.folder, self.smtp_port)]
        if self.redis_port:
            processes += _scaled(self.folder, self.redis_port, workers)
        with ExitStack() as running:
            for process in processes:
                process.start()
                running.callback(process.kill)
            for process in processes:
                process.wait_until_up()
            yield {process.name: process for process in processes}


@contextmanager
def whole_site(relay: object, *, scaled: bool, **settings: str) -> Iterator[Site]:
    """Give a site that is migrated but not yet running. `relay` handles its outgoing mail, in aiosmtpd."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as running:
        outgoing = Controller(relay, hostname="127.0.0.1", port=free_port(), server_hostname="relay.example")
        outgoing.start()
        running.callback(outgoing.stop)
        settings["EMAIL_URL"] = f"smtp://127.0.0.1:{outgoing.port}"
        if redis_port := free_port() if scaled else None:
            settings["DATABASE_URL"] = running.enter_context(postgres())
            settings["REDIS_URL"] = f"redis://127.0.0.1:{redis_port}/0"
        folder = running.enter_context(temporary_site(**settings))
        os.environ["TMPDIR"] = str(folder)  # what a killed process leaves goes with the folder
        yield Site(folder, free_port(), redis_port)
