from pathlib import Path

import pytest
import yaml

from memory_ledger.language import requests
from memory_ledger.language.detection import language_of

TABLE = yaml.load(Path(__file__).with_name("requests.yaml").read_bytes(), yaml.CBaseLoader)
REPLIES = ("confirms", "agrees", "undoes")


def reading(message):
    replies = [reply for reply in REPLIES if getattr(requests, reply)(message)]
    return "+".join(replies) or requests.request_in(message) or "nothing"


def cases(code):
    return [(m.strip(), kind) for kind, row in TABLE[code].items() for m in row.split("|")]


@pytest.mark.parametrize("code", TABLE)
def test_what_each_message_asks(code):
    assert [(m, reading(m)) for m, kind in cases(code) if reading(m) != kind] == []


@pytest.mark.parametrize("code", TABLE)
def test_a_request_shows_its_language(code):
    asking = [m for m, kind in cases(code) if kind not in ("nothing", "agrees")]
    assert [m for m in asking if language_of(m).code != code] == []
