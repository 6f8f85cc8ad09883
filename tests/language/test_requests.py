import re
from pathlib import Path

import pytest
import yaml

from memory_ledger.language import requests
from memory_ledger.language.detection import language_of
from memory_ledger.language.pack import packs

TABLE = yaml.load(Path(__file__).with_name("requests.yaml").read_bytes(), yaml.CBaseLoader)
REPLIES = ("confirms", "agrees", "undoes", "resumes")


def reading(message):
    replies = [reply for reply in REPLIES if requests.is_reply(reply, message)]
    return "+".join(replies) or requests.request_in(message) or "nothing"


def cases(code):
    return [(m.strip(), kind) for kind, row in TABLE[code].items() for m in row.split("|")]


@pytest.mark.parametrize("code", packs())
def test_what_each_message_asks(code):
    assert [(m, reading(m)) for m, kind in cases(code) if reading(m) != kind] == []


@pytest.mark.parametrize("code", packs())
def test_a_request_shows_its_language(code):
    asking = [m for m, kind in cases(code) if kind not in ("nothing", "agrees")]
    assert [m for m in asking if language_of(m).code != code] == []


@pytest.mark.parametrize("code", packs())
@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("confirm", "confirms"),
        ("confirm_everything", "confirms"),
        ("confirm_chat", "confirms"),
        ("how_to_undo", "undo_forgetting"),
        ("paused", "resume"),
        ("off_record", "forget_chat"),
    ],
)
def test_what_a_receipt_says_to_say_is_understood(code, text, kind):
    ((marked, phrase),) = re.findall("([“„«「](.+?)[”“»」])", packs()[code].texts[text])
    for message in (phrase, marked):
        assert (reading(message), language_of(message).code) == (kind, code)


@pytest.mark.parametrize(
    "message",
    [
        "Erase the salary from our chat history",
        "年収はやっぱり記録から外して",
        "麻烦从你的记录里删掉我的工资",
        "請把我的薪水資料刪除",
    ],
)
def test_the_bots_own_records_are_not_somewhere_else(message):
    assert requests.may_ask_to_forget(message)
