"""`rediss://` is verified alike by Celery, the health check and the marks on waiting tasks."""

from urllib.parse import quote

import pytest
from django.core.exceptions import ImproperlyConfigured
from kombu import Connection
from kombu.exceptions import OperationalError
from redis import Redis, RedisError

from tests.end_to_end.tls_redis import tls_redis
from xboat.environment import broker_url

__all__ = ["tls_redis"]


def who_connects(url):
    """Whether kombu does, and whether redis-py does."""

    def connects(attempt):
        try:
            return bool(attempt())
        except (OperationalError, RedisError) as error:
            assert "CERTIFICATE_VERIFY_FAILED" in str(error)
            return False

    with Connection(url) as celerys, Redis.from_url(url, retry=None) as ours:
        return connects(lambda: celerys.ensure_connection(max_retries=0)), connects(ours.ping)


@pytest.mark.parametrize(
    ("host", "options", "connects"),
    [
        ("127.0.0.1", "", False),
        ("127.0.0.1", "ssl_check_hostname=false", False),
        ("127.0.0.1", "ssl_cert_reqs=CERT_REQUIRED", False),
        ("127.0.0.1", "ssl_ca_certs={ca}", True),
        ("127.0.0.1", "ssl_ca_certs={ca}&ssl_cert_reqs=CERT_REQUIRED", True),
        ("localhost", "ssl_ca_certs={ca}", False),
        ("localhost", "ssl_ca_certs={ca}&ssl_check_hostname=False", True),
        ("localhost", "ssl_ca_certs={ca}&ssl_check_hostname=no", True),
        ("localhost", "ssl_cert_reqs=none", True),
        ("localhost", "ssl_cert_reqs=CERT_NONE", True),
    ],
)
def test_the_certificate_and_the_name_are_checked_unless_the_url_says_not(
    tls_redis, monkeypatch, host, options, connects
):
    port, certificate = tls_redis
    monkeypatch.setenv("REDIS_URL", f"rediss://{host}:{port}/0?{options.format(ca=quote(str(certificate)))}")
    assert who_connects(broker_url()) == (connects, connects)


def test_a_python_without_root_certificates_uses_certifis(tls_redis, monkeypatch, tmp_path):
    port, certificate = tls_redis
    monkeypatch.setenv("REDIS_URL", f"rediss://127.0.0.1:{port}")
    monkeypatch.setattr("certifi.where", lambda: str(certificate))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    assert who_connects(broker_url()) == (False, False)
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    assert who_connects(broker_url()) == (True, True)


def test_an_unknown_level_of_checking_is_named(monkeypatch):
    monkeypatch.setenv("REDIS_URL", "rediss://127.0.0.1?ssl_cert_reqs=maybe")
    with pytest.raises(ImproperlyConfigured, match="ssl_cert_reqs must be required or"):
        broker_url()


def test_a_worker_takes_tasks_over_tls_only_from_a_redis_that_it_trusts(site, mail_server, tls_redis):
    port, certificate = tls_redis
    site.env |= {"REDIS_URL": f"rediss://127.0.0.1:{port}/0", "EMAIL_URL": mail_server.url}
    findings = {finding["check"]: finding for finding in site.json("doctor", "--wait", "0", status=1)}
    assert "CERTIFICATE_VERIFY_FAILED" in findings["broker"]["detail"]
    assert "ssl_ca_certs" in findings["broker"]["fix"]

    site.env["SSL_CERT_FILE"] = str(certificate)
    worker = site.start("celery", "-A", "xboat", "worker", "--concurrency", "1")
    site.begin("Ana")
    mail_server.wait_for("ana@example.org", "welcome")
    assert "insecure" not in worker.log.read_text()
