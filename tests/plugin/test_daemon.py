"""No reply is lost between the daemon and the plugin, whenever other requests get their turn."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from ledger_cli.errors import HostError
from ledger_cli.host.plugin import PluginHost
from tests.support.bot import Bot

# As if each write were followed by a finaliser that waits, such as an open connection pool's.
PAUSING_OUTPUT = """
import sys, time

class Output:
    write = sys.stdout.write

    def flush(self):
        sys.__stdout__.flush()
        time.sleep(0.01)

sys.stdout = Output()
"""


@pytest.fixture
def start_with(tmp_path, monkeypatch):
    def start(code):
        (tmp_path / "sitecustomize.py").write_text(code)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        monkeypatch.setenv("MAX_INVOCATION_TIMEOUT", "2")
        return PluginHost()

    return start


@pytest.mark.parametrize("users", [["mina"], ["mina", "ravi", "yuki"]])
def test_a_pause_after_any_write_loses_nothing(start_with, users):
    with start_with(PAUSING_OUTPUT) as host, ThreadPoolExecutor() as pool:
        stored = pool.map(lambda user: Bot(host, user).say("I like tea"), users)
        assert [(each["saved"], each["warnings"]) for each in stored] == [(1, [])] * len(users)


def test_a_value_too_deep_for_the_sdk_to_read_is_refused_and_not_dropped(bot):
    deep = json.loads("[" * 300 + "]" * 300)
    assert "nested too deeply" in bot.refused("remember", messages=deep)


def test_a_bad_line_costs_no_other(bot):
    bot.host.process.send("unknown", {"event": "of a later daemon"}, {})
    assert bot.say("I like tea")["saved"] == 1


def test_the_host_reports_a_line_that_it_cannot_read(start_with):
    with pytest.raises(HostError, match="not JSON"):
        start_with('print("{} {}", flush=True)')
