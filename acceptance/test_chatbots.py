"""The chatbots, imported and published, as their users meet them."""

import statistics
import time
import uuid

import pytest

from acceptance.client.apps import nodes_of, selector
from acceptance.models import ANSWER, EMBEDDER
from acceptance.shipped import (
    CHATBOT,
    INTRODUCTION,
    PROPOSAL,
    QUESTION,
    each_flow,
    introduce,
    prompt_for,
)
from ledger_cli.plugin_files import FLOWS

MODEL_SECONDS = 1.5


@each_flow("*")
def test_a_flow_imports_without_warnings(studio, path):
    assert studio.import_flow(path)[1] == "completed"


@each_flow("memory-chatbot*", "raw-recall-only", "memory-agent", released=True)
def test_a_bot_remembers_each_user_and_no_other(studio, models, path):
    bot = studio.bot(path)
    assert introduce(bot, models).answer.strip() == ANSWER
    assert INTRODUCTION in prompt_for(bot, models)
    assert "ZK-9090" not in prompt_for(bot, models, "bob")


@each_flow("memory-chatbot*", released=True)
def test_the_profile_reaches_a_new_chat(studio, models, path):
    introduce(bot := studio.bot(path), models)
    assert '"user_name": "Mina"' in prompt_for(bot, models, query="Hello")


def test_a_user_can_ask_to_be_forgotten(studio, models):
    introduce(bot := studio.bot(CHATBOT), models)
    models.proposals[request := "Please forget my locker code."] = {"forget": ["locker code"]}
    assert not bot.say("mina", request).errors
    assert "ZK-9090" not in prompt_for(bot, models)


def test_the_core_memory_bot_keeps_its_profile_for_one_chat(studio, models):
    chat = introduce(bot := studio.bot(FLOWS / "core-memory-only.yml"), models).chat
    bot.say("mina", "Hello", chat)
    assert '"user_name": "Mina"' in models.prompt()
    assert "Mina" not in prompt_for(bot, models)


def test_knowledge_is_ranked_with_memory(console, studio, models):
    passage = "Every locker is emptied on Friday."
    with console.knowledge_base(f"Acceptance {uuid.uuid4().hex[:8]}", passage) as knowledge:
        bot, _ = studio.import_flow(FLOWS / "memory-with-knowledge.yml")
        with bot.editing() as draft:
            nodes_of(draft, "knowledge-retrieval")[0]["dataset_ids"] = [knowledge]
        introduce(bot.choose_models().publish(), models)
        prompt = prompt_for(bot, models)
    assert passage in prompt
    assert "ZK-9090" in prompt


def test_old_turns_are_embedded_after_the_answer(studio, models):
    bot = studio.bot(CHATBOT)
    bot.say("mina", old := f"My beagle is called {uuid.uuid4().hex}.")  # Dify caches embeddings
    bot.configure("recall", embedding_model=selector(EMBEDDER, "text-embedding")).publish()
    assert old not in prompt_for(bot, models, query="Any puppy?")
    assert any(old in text for text in models.embedded())
    assert old in prompt_for(bot, models, query="Which pet?")


@each_flow("memory-chatbot", released=True)
def test_how_long_a_turn_stays_open_after_its_answer(studio, models, report, path, request):
    introduce(bot := studio.bot(path), models, "warm-up")
    models.seconds = MODEL_SECONDS
    turns = [introduce(bot, models, f"user-{n}") for n in range(5)]
    waits = [turn.ended_at - turn.answered_at for turn in turns]
    report(
        f"{request.node.callspec.id}, models of {MODEL_SECONDS} s: the answer ends at "
        f"{statistics.median(turn.answered_at for turn in turns):.2f} s, and the turn "
        f"{statistics.median(waits):.2f} s later ({min(waits):.2f} to {max(waits):.2f})"
    )


@pytest.mark.parametrize("seconds", [0, 0.3, 1])
def test_what_stop_keeps(studio, models, report, seconds):
    bot = studio.bot(CHATBOT)
    models.seconds, models.proposals[INTRODUCTION] = MODEL_SECONDS, PROPOSAL
    bot.say("mina", INTRODUCTION, stop_after=seconds)
    time.sleep(2 * MODEL_SECONDS)  # for whatever outlives the stream
    models.seconds = 0
    prompt = prompt_for(bot, models, query=QUESTION)
    kept = {"message": INTRODUCTION in prompt, "profile change": '"user_name": "Mina"' in prompt}
    fates = (f"{name} {'kept' if is_kept else 'lost'}" for name, is_kept in kept.items())
    report(f"Stop {seconds} s after the answer: {', '.join(fates)}")
