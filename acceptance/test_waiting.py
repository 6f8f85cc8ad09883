"""How long a user waits after the answer, and what Stop keeps."""

import statistics
import time

import pytest

from acceptance.shipped import CHATBOT, FACT, INTRODUCTION, NAMED, PROPOSAL, introduce, prompt_for
from ledger_cli.plugin_files import FLOWS
from tests.support.bot import RELEASED_FLOWS

SECONDS = 1.5
ROUNDS = 9


def test_how_long_a_turn_stays_open_after_its_answer(studio, models, report):
    bots = {
        "the chatbot": studio.bot(CHATBOT),
        "the first release's chatbot": studio.bot(RELEASED_FLOWS / CHATBOT.name),
        "raw recall": studio.bot(FLOWS / "raw-recall-only.yml"),
    }
    for bot in bots.values():
        introduce(bot, models, "warm-up")
    models.seconds = SECONDS
    turns = {name: [] for name in bots}
    for number in range(ROUNDS):  # in turn, so that all meet the same load
        for name, bot in bots.items():
            turns[name].append(introduce(bot, models, f"user-{number}"))
    waits = {name: [t.ended_at - t.answered_at for t in turns[name]] for name in bots}
    for name, each in waits.items():
        report(
            f"With models of {SECONDS} s, {name} answers at "
            f"{statistics.median(turn.answered_at for turn in turns[name]):.2f} s and ends "
            f"{statistics.median(each):.2f} s later ({min(each):.2f} to {max(each):.2f})"
        )
    assert min(waits["the chatbot"]) < SECONDS <= min(waits["the first release's chatbot"])


def kept_after_stop(studio, models, seconds, manager_seconds):
    """Stops an answer `seconds` after its first word, and returns what a new chat then knows."""
    introduce(bot := studio.bot(CHATBOT), models, "warm-up")
    models.seconds, models.manager_lag, models.talking_seconds = (
        SECONDS,
        manager_seconds - SECONDS,
        6,
    )
    models.proposals[INTRODUCTION] = PROPOSAL
    turn = bot.say("mina", INTRODUCTION, stop_after=seconds)
    assert "Store the turn" not in [node["title"] for node in turn.nodes], "Stop came too late"
    time.sleep(manager_seconds + 1)  # for whatever outlives the stream
    models.reset()
    prompt = prompt_for(bot, models)
    kept = {"message": INTRODUCTION, "fact": FACT, "profile change": NAMED}
    return [name for name, text in kept.items() if text in prompt]


def test_stop_during_the_answer_loses_nothing(studio, models):
    assert kept_after_stop(studio, models, 1, SECONDS) == ["message", "fact", "profile change"]


@pytest.mark.parametrize("manager_seconds", [SECONDS, 3 * SECONDS, 8 * SECONDS])
def test_what_stop_keeps_at_the_first_word(studio, models, report, manager_seconds):
    kept = kept_after_stop(studio, models, 0, manager_seconds)
    report(
        f"Stop at the first word, with a manager of {manager_seconds} s, keeps: "
        f"{', '.join(kept) or 'nothing'}"
    )
