"""The flows under test. A new file in flows/ is imported and opened with no change here."""

import pytest

from ledger_cli.plugin_files import FLOWS
from tests.support.bot import RELEASED_FLOWS

CHATBOT = FLOWS / "memory-chatbot.yml"
INTRODUCTION = "I'm Mina, and my locker code is ZK-9090."
FACT = "Locker code is ZK-9090"
NAMED = '"user_name": "Mina"'
PROPOSAL = [
    {"quote": "I'm Mina", "field": "user_name", "value": "Mina"},
    {"quote": "my locker code is ZK-9090", "fact": FACT},
]
QUESTION = "What is my locker code?"


def each_flow(*patterns, released=False):
    """Runs a test with `path` set to each flow that matches, and to its last release if asked."""
    folders = {"": FLOWS} | ({"released-": RELEASED_FLOWS} if released else {})
    paths = {
        prefix + path.stem: path
        for prefix, folder in folders.items()
        for pattern in patterns
        for path in sorted(folder.glob(f"{pattern}.yml"))
    }
    return pytest.mark.parametrize("path", paths.values(), ids=list(paths))


def introduce(bot, models, user="mina", **options):
    models.proposals[INTRODUCTION] = PROPOSAL
    turn = bot.say(user, INTRODUCTION, **options)
    assert not turn.errors
    return turn


def request_to_forget(models):
    request = "Please forget my locker code."
    models.proposals[request] = [{"quote": "forget my locker code", "forget": ["locker code"]}]
    return request


def prompt_for(bot, models, user="mina", query=QUESTION):
    """What the answering model is told in a new chat."""
    assert not bot.say(user, query).errors
    return models.prompt()
