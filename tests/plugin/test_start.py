"""On serverless the start is most of a turn, so a chat loads only what it needs."""

import re

from ledger_cli.host.plugin import PluginHost
from tests.support.models import ScriptedModels
from tests.support.talk import field, new_chat, tell

NOT_FOR_A_CHAT = re.compile(
    r"memory_ledger\.(console|evaluation|readers|wiring|plugin\.(trials|endpoint))\b"
    r"|(psycopg|zxcvbn|openpyxl|graphon|openai|tiktoken)\b"
)


def test_a_plain_turn_loads_nothing_of_the_other_tools(monkeypatch):
    monkeypatch.setenv("PYTHONVERBOSE", "1")
    with PluginHost(models=ScriptedModels()) as host:
        log = tell(new_chat(host), "I'm a nurse", [field("a nurse", "user_role", "nurse")])
        loaded = re.findall(r"^import '(.*?)'", host.process.stderr(), re.MULTILINE)
    assert log.outputs["merge"]["status"] == "updated"
    assert "memory_ledger.search.ranking.ranker" in loaded
    assert list(filter(NOT_FOR_A_CHAT.match, loaded)) == []
