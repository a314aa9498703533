"""Xboat installed as its users install it. These fetch from the package index."""

import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.dovecot import account, dovecot, submission, trusted
from tests.end_to_end.tls_redis import tls_redis
from tests.end_to_end.turn import ANA, play_a_turn
from tests.letters import reply_to, text_of
from tests.site import ROOT
from xboat.providers import NEEDED_TO_SEND

__all__ = ["account", "dovecot", "submission", "tls_redis", "trusted"]


UV = [sys.executable, "-m", "uv", "--quiet"]


def run(*command, folder):
    subprocess.run(command, cwd=folder, check=True)


def a_wheel(folder):
    """It is built from the source distribution, so a file that either leaves out is missed."""
    run(*UV, "build", "--python", sys.executable, "--out-dir", "dist", ROOT, folder=folder)
    return next(folder.glob("dist/*.whl"))


def a_git_url(folder):
    """A new repository, so that what is tested is the checkout as it stands and not its last commit."""
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    run(*git, "init", "--quiet", "--bare", "xboat.git", folder=folder)
    git += ["--git-dir", folder / "xboat.git", "--work-tree", ROOT]
    run(*git, "add", "--all", folder=ROOT)
    run(*git, "commit", "--quiet", "--no-verify", "--message", "As it stands", folder=ROOT)
    return f"git+{(folder / 'xboat.git').as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, a_git_url])
def test_a_clean_install_plays_a_turn(site, mail_server, tmp_path, source):
    site.programs = tmp_path / "env" / "bin"
    site.env.pop("PYTHONPATH", None)
    run(*UV, "venv", "--python", sys.executable, "env", folder=tmp_path)
    run(*UV, "pip", "install", "--python", site.programs / "python", source(tmp_path), folder=tmp_path)

    site.env["EMAIL_URL"] = mail_server.url
    assert "Welcome to Xboat" in urlopen(site.serve()).read().decode()
    for static in (ROOT / "desk" / "static" / "desk").iterdir():
        assert urlopen(f"{site.url}/static/desk/{static.name}").read() == static.read_bytes()
    site.begin("Ana")
    play_a_turn(site, mail_server)

    (installed,) = tmp_path.glob("env/lib/python*/site-packages")
    for file in [*ROOT.glob("templates/**/*.*"), *ROOT.glob("traveller/**/*.txt")]:
        inside = installed / "xboat" if file.is_relative_to(ROOT / "templates") else installed
        assert (inside / file.relative_to(ROOT)).is_file()


@pytest.fixture(scope="module")
def lowest_versions(tmp_path_factory):
    """The programs of an install with the oldest release of each dependency that pyproject.toml allows."""
    folder = tmp_path_factory.mktemp("lowest")
    run(*UV, "venv", "--python", sys.executable, "env", folder=folder)
    install = [*UV, "pip", "install", "--python", folder / "env/bin/python", "--compile-bytecode"]
    # Only what is named on the command line or in a listed file counts as direct.
    wanted = ["-r", ROOT / "pyproject.toml", "--extra", "postgres", "--extra", "s3"]
    run(*install, "--resolution", "lowest-direct", *wanted, folder=folder)
    run(*install, "--no-deps", a_wheel(folder), folder=folder)
    return folder / "env/bin"


@pytest.fixture
def oldest(trusted, site, lowest_versions):
    site.programs = lowest_versions
    site.env.pop("PYTHONPATH", None)
    return site


def test_the_lowest_versions_load_every_module_and_provider(oldest):
    script = (ROOT / "tests/end_to_end/load_everything.py").read_text()
    assert oldest.run("shell", "--no-imports", "-c", script).stdout.split() == list(NEEDED_TO_SEND)


def test_the_lowest_versions_play_a_turn(oldest, mail_server):
    oldest.env["EMAIL_URL"] = mail_server.url
    assert "Welcome to Xboat" in urlopen(oldest.serve()).read().decode()
    oldest.begin("Ana")
    play_a_turn(oldest, mail_server)


def test_the_lowest_versions_fetch_mail_on_postgresql_and_celery(
    oldest, account, submission, postgres_url, tls_redis
):
    oldest.env |= {"XBOAT_ADDRESS": "referee@example.org", "EMAIL_URL": submission.url}
    oldest.env |= {"IMAP_URL": account.url("imaps"), "DATABASE_URL": postgres_url}
    oldest.begin("Ana")
    account.receives(reply_to(submission.wait_for(ANA, "welcome"), "I book passage."))

    port, certificate = tls_redis
    oldest.env["REDIS_URL"] = f"rediss://localhost:{port}?ssl_ca_certs={certificate}"
    assert "Hostname mismatch" in oldest.run("doctor", "--wait", "0", status=1).stdout
    oldest.env |= {
        "REDIS_URL": f"{oldest.env['REDIS_URL']}&ssl_check_hostname=no",
        "XBOAT_FETCH_SECONDS": "1",
    }
    oldest.start("celery", "-A", "xboat", "worker", "--concurrency", "1", "--beat")
    assert "turn 1 is with the referee" in text_of(submission.wait_for(ANA, "receipt"))
