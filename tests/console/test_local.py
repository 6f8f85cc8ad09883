"""`memory-ledger console`."""

import json
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import psutil
import requests

from memory_ledger import Memory


@contextmanager
def console(*arguments):
    command = [sys.executable, "-m", "ledger_cli", "console", "--json", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            url = json.loads(process.stdout.readline())["url"]
            sockets = psutil.Process(process.pid).net_connections()
            assert [s.laddr.ip for s in sockets if s.status == "LISTEN"] == ["127.0.0.1"]
            yield url
        finally:
            process.kill()
        assert urlsplit(url).query.encode() not in process.stderr.read()


def test_it_needs_its_token_and_its_own_host_name(tmp_path):
    with Memory.open(store := tmp_path / "store.db") as memory:
        memory.user("mina").remember("Hello.")
    with console("--store", store) as url, requests.Session() as session:
        home = url.partition("?")[0]
        assert "mina" not in session.get(home).text
        assert session.get(url[:-1]).status_code == 403
        assert session.get(url, headers={"Host": "other.test"}).status_code == 403
        page = session.get(url)
        assert (page.url, "mina" in page.text) == (home, True)


def test_it_opens_a_postgresql_url(on_postgres):
    Memory.open(on_postgres["database_url"], namespace="shop").user("mina").remember("Hello.")
    with console("--store", on_postgres["database_url"]) as url:
        assert "namespace=shop&amp;user=mina" in requests.get(url).text


def test_the_demo_ends_with_a_command_that_shows_its_memory():
    shown = subprocess.check_output([sys.executable, "-m", "ledger_cli", "demo"], text=True)
    assert shown.split()[-3:] == ["memory-ledger", "console", "--demo"]
    with console("--demo") as url:
        assert ">Mina<" in requests.get(f"{url}&next=/users").text


def test_the_library_loads_no_web_code():
    program = (
        "import sys, memory_ledger; print({'flask', 'jinja2', 'werkzeug'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
