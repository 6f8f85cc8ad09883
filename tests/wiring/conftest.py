import itertools

import pytest
import yaml

from ledger_cli.flow.chat import Chat
from memory_ledger.base.errors import ServiceError
from memory_ledger.wiring.chatflow import Choices, add_memory
from memory_ledger.wiring.graph import Node
from tests.support.chatflows import SHAPES, as_file
from tests.support.models import flat

KEY = "sk-SECRET-4417"


def added(file, **choices):
    return add_memory(file, "file", Choices(**choices))


def nodes_in(file):
    return {node["id"]: node for node in yaml.safe_load(file)["workflow"]["graph"]["nodes"]}


def settings(file, node, *names):
    return [Node(nodes_in(file)[node]).setting(name) for name in names]


def keys(outcome, name):
    return [message.key.rpartition(".")[2] for message in outcome.lists[name]]


class Speakers(dict):
    """A model says its node's id, and fails if the message has "outage" in it."""

    def __missing__(self, name):
        def reply(prompt):
            if "outage" in prompt[-1][1].rpartition("\n")[2]:
                raise ServiceError("down")
            return f"{name} speaks."

        return "NONE" if "manager" in name or "scripted" in name else reply


@pytest.fixture
def chat_with(host, tmp_path):
    """A new chat with the bot in a DSL file."""
    host.models.replies, numbers = Speakers(), itertools.count()

    def start(file, user="mina", **options):
        (path := tmp_path / f"{next(numbers)}.yml").write_bytes(file)
        return Chat(host, path, user, **options)

    return start


@pytest.fixture
def answers_of(operator):
    def stored(user="mina", namespace="desk"):
        turns = operator.but(user=user).records("turn", namespace=namespace)
        return [turn["text"] for turn in turns if turn["role"] == "assistant"]

    return stored


@pytest.fixture
def prompt_of(host):
    return lambda node: flat(host.models.prompts[node][-1])


@pytest.fixture
def file():
    """With a key in it, and a title that looks like markup."""
    document = SHAPES["three answers"].document()
    document["workflow"]["environment_variables"] = [
        {"name": "key", "value_type": "secret", "value": KEY}
    ]
    document["workflow"]["graph"]["nodes"][1]["data"]["title"] = "<b>[a](x)</b>"
    return as_file(document)
