"""Bots that were given memory, on graphon, against the plugin process."""

import json
import random
import threading

import pytest

from memory_ledger.wiring.chatflow import Choices, check_wiring
from tests.support.bot import RELEASED_FLOWS
from tests.support.chatflows import INVALID, MODEL, SHAPES, Chatflow, answer, speaking, when
from tests.wiring.conftest import added

FACT, QUESTION = "My locker code is QX-4417.", "What is my locker code?"
EVERY = SHAPES | INVALID
each_shape = pytest.mark.parametrize("shape", EVERY.values(), ids=list(EVERY))


def remembers(log):
    return [node for node, outputs in log.outputs.items() if "saved" in outputs]


@each_shape
def test_each_path_stores_what_it_showed_once_and_knows_the_user(
    shape, host, chat_with, answers_of, prompt_of
):
    file = added(shape.file(), namespace="desk").file
    for number, (word, shown) in enumerate(shape.turns.items()):
        log = chat_with(file, user := f"user{number}").say(f"{FACT} {word}")
        assert log.answer == shown
        assert [text.strip() for text in answers_of(user)] == [shown.strip()]
        assert (len(remembers(log)), log.warnings) == (1, [])
        host.models.prompts.clear()
        chat_with(file, user, app_id="a-copy").say(f"{QUESTION} {word}")
        for node in {"a", "b"} & host.models.prompts.keys():
            assert "QX-4417" in prompt_of(node)
            assert prompt_of(node).count(QUESTION) == 1


def random_bot(seed):
    """Each node follows one or two outlets of earlier ones, so paths fork, join and run abreast."""
    dice, nodes, edges = random.Random(seed), {}, []
    outlets, before = ["start"], {"start": set()}
    for number in range(dice.randint(5, 11)):
        name, kind = f"n{number}", dice.choice(["fork", "model", "model", "answer", "answer"])
        after = set(dice.choices(outlets[-4:], k=dice.choice([1, 1, 2])))
        edges += [f"{outlet} {name}" for outlet in sorted(after)]
        sources = {outlet.partition(":")[0] for outlet in after}
        before[name] = sources.union(*(before[source] for source in sources))
        models = [n for n in sorted(before[name] - {"start"}) if nodes[n]["type"] == "llm"]
        if kind == "fork":
            nodes[name] = when(word := dice.choice(["red", "green", "blue"]))
            outlets += [f"{name}:{word}", f"{name}:false"]
            continue
        said = [f"<{model}.text>" for model in models[-2:]] + [f"{name} is fixed."]
        text = "".join(dice.sample(said, dice.randint(1, len(said))))
        nodes |= speaking(name) if kind == "model" else {name: answer(text)}
        outlets.append(name)
    nodes["last"] = answer("The end.")
    return Chatflow(",".join([*edges, f"{outlets[-1]} last"]), nodes)


@pytest.mark.parametrize("seed", range(12))
def test_any_graph_stores_all_that_it_showed_and_nothing_else(seed, chat_with, answers_of):
    def sentences(text):
        # Parallel Answers come in any order, and Dify may or may not repeat a model's text.
        return set(filter(None, text.split(".")))

    original = random_bot(seed).file()
    file = added(original, namespace="desk", manager=bool(seed % 2)).file
    assert check_wiring(file, "file", Choices()).status == "sound"
    for user in ("none", "red", "green blue", "red green blue"):
        log = chat_with(file, user).say(user)
        assert sentences(log.answer) == sentences(chat_with(original).say(user).answer)
        assert sentences("".join(answers_of(user))) == sentences(log.answer)
        assert (len(remembers(log)), log.errors) == (bool(log.answer), {})


@pytest.mark.parametrize("name", ["plain", "parallel paths", "an answer on a detour"])
def test_every_word_is_shown_before_the_manager_has_answered(name, host, chat_with):
    (word, shown), *_ = SHAPES[name].turns.items()
    is_shown, seen, waits = threading.Event(), [], []

    def on_text(chunk):
        seen.append(chunk)
        if "".join(seen) == shown:
            is_shown.set()

    def manage(_prompt):
        waits.append(is_shown.wait(20))
        return "NONE"

    host.models.replies.update({"memory_manager": manage, MODEL: manage})
    chat_with(added(SHAPES[name].file()).file).say(f"{FACT} {word}", on_text)
    assert waits == [True]


@pytest.mark.parametrize("name", ["plain", "three answers"])
def test_the_manager_keeps_a_profile_and_the_user_reads_the_receipt(
    name, host, chat_with, prompt_of
):
    def say(message, proposal):
        host.models.replies.update(dict.fromkeys(["memory_manager", MODEL], json.dumps([proposal])))
        return chat_with(file).say(f"{message} (faq)")

    file = added(SHAPES[name].file()).file
    say(
        "I like green tea.",
        {"quote": "I like green tea", "field": "preferences", "value": "green tea"},
    )
    log = say("Please forget green tea.", {"quote": "forget green tea", "forget": ["green tea"]})
    assert log.answer.startswith("a speaks.")
    assert "Memory: forgot" in log.answer
    chat_with(file).say("What do I like? (faq)")
    assert "green tea" not in prompt_of("a")


@pytest.mark.parametrize("name", ["plain", "three answers"])
def test_the_bot_answers_when_the_plugin_cannot_be_called(
    name, host, chat_with, prompt_of, monkeypatch
):
    def refuse(*_):
        raise RuntimeError("Unknown error")

    monkeypatch.setattr(host, "call", refuse)
    log = chat_with(added(SHAPES[name].file()).file).say("faq")
    assert log.answer.startswith("a speaks.")
    assert "\n\n⚠ Memory is off" in log.answer
    assert "memory_" not in log.answer
    assert "Memory is unavailable" in prompt_of("a")
    assert "memory_recall." not in prompt_of("a")


def test_a_model_without_chat_memory_is_told_this_chat(chat_with, prompt_of):
    chat = chat_with(added(SHAPES["no chat memory"].file()).file)
    chat.say("Hello there.")
    chat.say("And now?")
    assert "Hello there." in prompt_of("a")


@pytest.mark.parametrize("flow", ["memory-chatbot", "raw-recall-only", "team-memory"])
def test_a_released_bot_keeps_its_memory_and_gains_todays_wiring(flow, host, chat_with, answers_of):
    old = (RELEASED_FLOWS / f"{flow}.yml").read_bytes()
    chat_with(old).say(FACT)
    chat = chat_with(new := added(old).file)
    chat.say("A first try.")
    chat.edit(1, QUESTION)
    system, user = host.models.prompts["reply"][-1]
    assert "QX-4417" in system[1] + user[1]
    assert user[1].startswith("<recalled>")
    assert "A first try." not in system[1] + user[1]
    assert answers_of(namespace="local") == ["reply speaks."] * 3  # the replaced one is hidden
    assert check_wiring(old, "file", Choices()).status == "faulty"
    assert check_wiring(new, "file", Choices()).status == "sound"


def test_an_old_model_with_no_user_box_is_given_the_message(chat_with, prompt_of):
    chat_with(SHAPES["plain"].file()).say(QUESTION)
    assert QUESTION in prompt_of("a")
