"""The commit protocol on the daemon's own storage, with its read cache and its errors."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

from acceptance.shipped import CHATBOT, introduce


def test_a_memory_of_several_pages_is_written_at_once_erased_and_swept(studio, models):
    introduce(bot := studio.bot(CHATBOT), models)
    whose, noise = {"user_id": "mina", "namespace": bot.id}, random.Random(1)
    said = [
        f"{word} {noise.randbytes(6000).hex()}" for word in ("walrus", "heron", "otter", "lynx")
    ]
    with ThreadPoolExecutor(4) as pool:
        runs = pool.map(lambda text: studio.run_tool("remember", user_message=text, **whose), said)
        assert [run["outputs"]["warnings"] for run in runs] == [[]] * 4
    assert studio.run_tool("forget", query="heron", **whose)["outputs"]["forgotten"] == 1
    export = json.dumps(studio.manage(bot, "mina", "export"))
    assert [text in export for text in said] == [True, False, True, True]
    assert not studio.manage(bot, "mina", "repair")["damaged"]
    assert studio.manage(bot, "mina", "sweep")["failed"] == []
    studio.run_tool("forget", everything=True, **whose)
    assert studio.manage(bot, "", "list_users") == []
