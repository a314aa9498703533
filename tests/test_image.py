"""What can be told of deploy/Dockerfile without building it."""

import json
import re
import tomllib

from tests.site import ROOT
from xboat.management.commands.serve import Command

DOCKERFILE = (ROOT / "deploy" / "Dockerfile").read_text()
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def test_the_image_is_given_what_the_wheel_needs_and_no_more():
    wheel = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = {"pyproject.toml", PROJECT["project"]["readme"], *wheel["packages"], *wheel["force-include"]}
    assert set(re.findall("^!(.*)", (ROOT / ".dockerignore").read_text(), re.M)) == needed
    extras = re.search(r"/source\[(.*)\]", DOCKERFILE)[1].split(",")
    assert set(extras) <= PROJECT["project"]["optional-dependencies"].keys()


def test_its_command_prints_no_link_and_takes_any_host_only_without_a_url(settings, tmp_path):
    program, command, *arguments = json.loads(re.search("^CMD (.*)", DOCKERFILE, re.M)[1])
    options = Command().create_parser(program, command).parse_args(arguments)
    assert options.no_link
    settings.XBOAT_HOME = tmp_path
    for settings.XBOAT_URL, allowed in [("https://xboat.example", ["127.0.0.1"]), ("", ["*"])]:
        settings.ALLOWED_HOSTS = []
        Command().allow_host(options.host, options.port)
        assert allowed == settings.ALLOWED_HOSTS
