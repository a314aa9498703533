"""Runs what the files in deploy/ say, with no Docker or systemd. Only addresses and paths are changed."""

import os
import re
import secrets
import shlex
import shutil
import subprocess

import pytest
import requests
import yaml
from requests.adapters import HTTPAdapter

from tests.servers import free_port, listens, wait_for
from tests.site import ROOT

DEPLOY = ROOT / "deploy"
HOST = "xboat.example"


def moved(text, places):
    return re.sub("|".join(map(re.escape, places)), lambda found: str(places[found[0]]), text)


def variables(text):
    return dict(word.split("=", 1) for word in shlex.split(text, comments=True))


def start_unit(site, **settings):
    """The site's own commands then have the unit's environment too."""
    places = {"/var/lib/xboat": site.folder / "home", "8000": site.port, "8025": site.smtp_port}
    site.env |= variables(moved((DEPLOY / "xboat.env.example").read_text(), places)) | settings
    command = re.search("^ExecStart=/opt/xboat/bin/(.*)", (DEPLOY / "xboat.service").read_text(), re.M)[1]
    site.server = site.start(*shlex.split(moved(command, places)))
    wait_for(lambda: site.has_said(site.server, "Data:"), "the unit")


class Compose:
    """Each service is a host of its own, whose XBOAT_HOME is not the others'."""

    def __init__(self, site, postgres_url, **settings):
        self.site, self.processes = site, {}
        self.dotenv = variables((DEPLOY / "compose.env.example").read_text()) | settings
        for name in ("XBOAT_SECRET_KEY", "POSTGRES_PASSWORD", "REDIS_PASSWORD"):
            self.dotenv[name] = secrets.token_hex(32)
        database, redis_port = postgres_url.partition("@")[2], free_port()
        places = {
            "postgres:5432/xboat": database,
            "5432": re.search(r":(\d+)", database)[1],
            "redis:6379": f"127.0.0.1:{redis_port}",
            "6379": redis_port,
            "8000": site.port,
            "8025": site.smtp_port,
            "0.0.0.0": "127.0.0.1",
            "/var/lib/xboat": site.folder / "volume",
        }
        text = moved((DEPLOY / "compose.yaml").read_text(), places)
        text = re.sub(r"\$\{(\w+):([?-])(.*?)\}", self._value, text).replace("$$", "$")
        self.services = yaml.safe_load(text)["services"]
        site.env |= self.environment("web")

    def _value(self, found):
        name, kind, default = found.groups()
        return self.dotenv[name] if kind == "?" else self.dotenv.get(name, default)

    def environment(self, name):
        service = self.services[name]
        own = {
            "XBOAT_HOME": str(self.site.folder / name),
            "PATH": f"{self.site.programs}:{os.environ['PATH']}",
        }
        return self.site.env | (self.dotenv if "env_file" in service else {}) | service["environment"] | own

    def is_healthy(self, name):
        if process := self.processes.get(name):
            assert process.poll() is None, process.log.read_text()
        kind, *words = self.services[name]["healthcheck"]["test"]
        command = ["sh", "-c", *words] if kind == "CMD-SHELL" else words
        done = subprocess.run(command, env=self.environment(name), cwd=self.site.folder, capture_output=True)
        return done.returncode == 0

    def up(self, *names):
        """Start these at once, when what they depend on is healthy."""
        for needed in {needed for name in names for needed in self.services[name].get("depends_on", ())}:
            wait_for(lambda: self.is_healthy(needed), needed)  # noqa: B023
        for name in names:
            program, *arguments = self.services[name]["command"]
            env = self.environment(name)
            if not (path := shutil.which(program, path=env["PATH"])):
                pytest.skip(f"{program} is not installed")
            arguments += ["--bind", "127.0.0.1"] * (name == "redis")
            self.processes[name] = self.site.start(path, *arguments, env=env)


class Proxy:
    """deploy/nginx.conf, with a certificate of its own."""

    def __init__(self, site):
        self.port, self.plain_port, self.folder = free_port(), free_port(), site.folder / "nginx"
        self.url = f"https://{HOST}:{self.port}"
        program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
        if not (program and shutil.which("openssl")):
            pytest.skip("nginx or openssl is not installed")
        self.folder.mkdir()
        request = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem "
            f"-out fullchain.pem -subj /CN={HOST} -addext subjectAltName=IP:127.0.0.1"
        )
        subprocess.run(request.split(), cwd=self.folder, check=True, capture_output=True)
        places = {
            "listen [::]:80;": "",
            "listen [::]:443 ssl;": "",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "8000": site.port,
            f"/etc/letsencrypt/live/{HOST}": self.folder,
            "/var/log/nginx": self.folder,
        }
        spools = "".join(
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        servers = moved((DEPLOY / "nginx.conf").read_text(), places)
        config = f"daemon off; master_process off; pid pid; events {{}} http {{ {spools}\n{servers} }}"
        (self.folder / "nginx.conf").write_text(config)
        process = site.start(program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr")
        wait_for(lambda: process.poll() is not None or listens(self.port), "nginx")
        assert process.poll() is None, process.log.read_text()


class Visitor(HTTPAdapter):
    """Reaches the proxy by the site's name, from a loopback address of its own, and follows no redirect."""

    def __init__(self, proxy, address="127.0.0.1"):
        self.proxy, self.address, self.session = proxy, address, requests.Session()
        super().__init__()
        self.session.trust_env, self.session.verify = False, str(proxy.folder / "fullchain.pem")
        self.session.mount("https://", self)

    def init_poolmanager(self, *arguments, **options):
        super().init_poolmanager(*arguments, source_address=(self.address, 0), **options)

    def send(self, request, **options):
        dialled = request.copy()
        dialled.url = request.url.replace(f"//{HOST}", "//127.0.0.1", 1)
        dialled.headers["Host"] = f"{HOST}:{self.proxy.port}"
        return super().send(dialled, **options)

    def get(self, path):
        return self.session.get(self.proxy.url + path, allow_redirects=False)

    def post(self, path, fields, headers=None, files=None):
        fields = {"csrfmiddlewaretoken": self.session.cookies.get("xboat_csrf"), **fields}
        headers = {"Origin": self.proxy.url, **(headers or {})}
        return self.session.post(
            self.proxy.url + path, fields, headers=headers, files=files, allow_redirects=False
        )


def health(site):
    response = requests.get(f"{site.url}/healthz", headers={"Host": "10.1.2.3"})
    return response.status_code, response.json()
