"""Settings that cannot work together are named at the start."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from xboat import environment

EVERYTHING = {
    "DATABASE_URL": "postgresql://xboat@db.example/xboat",
    "REDIS_URL": "redis://broker.example",
    "XBOAT_SECRET_KEY": "k" * 50,
    "XBOAT_URL": "https://xboat.example",
    "XBOAT_ADDRESS": "game@game.example",
    "XBOAT_STORAGE": "/srv/attachments",
    "EMAIL_URL": "smtp://mail.example",
}


def may_be_several(monkeypatch, tmp_path, **changes):
    for name, value in (EVERYTHING | changes).items():
        monkeypatch.setenv(name, value)
    return environment.may_be_several(environment.database(tmp_path), provider="")


@pytest.mark.parametrize("name", sorted(EVERYTHING.keys() - {"REDIS_URL"}))
def test_one_of_several_hosts_does_not_start_without_what_they_share(monkeypatch, tmp_path, name):
    assert may_be_several(monkeypatch, tmp_path)
    with pytest.raises(ImproperlyConfigured, match=f"Set {name}"):
        may_be_several(monkeypatch, tmp_path, **{name: ""})


@pytest.mark.parametrize("server", ["127.0.0.1", "localhost", "[::1]", ""])
def test_a_scaled_site_on_one_host_needs_none_of_it(monkeypatch, tmp_path, server):
    alone = {"DATABASE_URL": f"postgresql://{server}/xboat", "XBOAT_SECRET_KEY": "", "EMAIL_URL": ""}
    assert not may_be_several(monkeypatch, tmp_path, **alone)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("XBOAT_SECRET_KEY", "short"),
        ("XBOAT_PROXY", "nginx"),
        ("XBOAT_STORAGE", "attachments"),
        ("XBOAT_STORAGE", "not_installed.Storage"),
        ("XBOAT_STORAGE_OPTIONS", "[1]"),
        ("XBOAT_STORAGE_OPTIONS", "bucket=x"),
    ],
)
def test_an_unusable_value_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"^{name} "):
        environment.networks("XBOAT_PROXY")
        environment.storage(environment.home_and_key()[0])
