"""The files in deploy/ and the manual's commands agree with the program."""

import json
import re
from pathlib import Path

import pytest
import typer.main
import yaml

from zashiki import cli
from zashiki.server.address import DEFAULT_PORT
from zashiki.service.model.limits import TRANSFER_BYTES

ROOT = Path(__file__).parents[3]
SERVE = typer.main.get_command(cli.app).commands["serve"]


def read(name):
    return (ROOT / "deploy" / name).read_text(encoding="utf-8")


def parsed(arguments):
    """As `zashiki serve` reads them, with each variable at its default or an example."""
    filled = [re.sub(r"\$\{\w+(?::-(\w+)|:\?[^}]*)?}", lambda found: found[1] or "x", word) for word in arguments]
    return SERVE.make_context("serve", filled).params


def test_the_container_has_a_quota_keeps_its_games_and_is_reached_only_through_caddy():
    services = yaml.safe_load(read("compose.yaml"))["services"]
    zashiki, entry = services["zashiki"], json.loads(re.search(r"^ENTRYPOINT (.*)", read("Dockerfile"), re.M)[1])
    assert entry[:2] == ["zashiki", "serve"]
    options = parsed(entry[2:] + zashiki["command"])
    assert (options["quota"], options["public_url"], options["browser"]) == ("2GB", "https://x", False)
    assert zashiki["volumes"] == [f"games:{options['data']}"]
    assert services["caddy"]["environment"]["ZASHIKI_UPSTREAM"] == f"zashiki:{options['port']}"
    assert f":{options['port']}/health" in read("Dockerfile")
    assert {option.envvar for option in SERVE.params} & set(zashiki["environment"]) == {"ZASHIKI_ACCESS_CODE"}
    assert "ports" not in zashiki


def test_the_container_file_copies_only_what_is_there_and_not_ignored():
    kept = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.M)
    copied = [name for line in re.findall(r"^COPY (?!--)(.*)", read("Dockerfile"), re.M) for name in line.split()[:-1]]
    assert sorted(copied) == sorted(kept)
    assert all((ROOT / name).exists() for name in copied)


def test_the_unit_and_the_proxies_meet_on_one_port():
    _, command, *arguments = re.search(r"^ExecStart=(.*)", read("zashiki.service").replace("\\\n", ""), re.M)[1].split()
    options = parsed(arguments)
    assert (command, options["host"], options["port"]) == ("serve", "127.0.0.1", DEFAULT_PORT)
    assert all(f"127.0.0.1:{DEFAULT_PORT}" in read(name) for name in ("Caddyfile", "nginx.conf"))


def test_nginx_names_the_host_under_http_3_and_takes_the_largest_file():
    assert re.findall(r"proxy_set_header Host (.*);", read("nginx.conf")) == ["$host"]
    assert int(re.search(r"client_max_body_size (\d+)m", read("nginx.conf"))[1]) * 2**20 >= TRANSFER_BYTES


@pytest.mark.parametrize("name", ["compose.yaml", "nginx.conf", "../docs/hosting.md"])
def test_comments_and_the_manual_name_only_real_flags(name):
    real = {flag for option in SERVE.params for flag in (*option.opts, *option.secondary_opts)}
    named = set(re.findall(r"--[a-z][a-z-]+", re.sub(r"docker compose .*", "", read(name))))
    assert named
    assert named <= real
