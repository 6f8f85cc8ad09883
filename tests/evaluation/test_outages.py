"""A model that fails says nothing about memory."""

import re

import pytest

from ledger_cli.host.models import selector
from memory_ledger.base.errors import ServiceError
from tests.evaluation.trials import (
    BARE_HISTORY,
    JUDGE,
    LOCKER,
    LOG,
    MANAGER,
    READER,
    reads_everything,
    rows_of,
    scored,
    trial,
)
from tests.support.models import EMBED


@pytest.mark.parametrize(("down", "role"), [("reader", "answering"), ("judge", "judge")])
def test_an_outage_is_no_result_and_continuing_tries_again(bot, down, role):
    models, chosen = bot.host.models, READER | {"judge_model": selector("judge")}
    models.replies.update(reader=reads_everything, judge="CORRECT")
    models.broken.add(down)
    first = trial(bot, **chosen)
    report = scored(bot, first)
    assert (first["status"], report["verdict"]) == ("partial", "invalid")
    assert len(rows_of(first)) < 32  # it gave up
    for text in (first["summary"], report["advice"]):
        assert f"the {role} model local/{down} failed" in text
    models.broken.clear()
    second = trial(bot, previous=first["rows"], **chosen)
    assert (second["status"], scored(bot, second)["both_correct"]) == ("complete", 16)


def test_a_question_that_a_provider_refuses_is_left_out_of_every_arm(bot):
    def fussy(prompt):
        if "booking code" in prompt[-1][1]:
            raise ServiceError("content filter")
        return reads_everything(prompt)

    bot.host.models.replies["reader"] = fussy
    report = scored(bot, trial(bot, **READER))
    assert report["n"] == 15
    assert "a model failed: 1 question" in report["report"]


def test_a_managers_outage_is_named_and_its_file_is_there(bot):
    bot.host.models.broken.add("manager")
    first = trial(bot, BARE_HISTORY, LOCKER, **MANAGER)
    assert "the manager model local/manager failed" in first["summary"]
    bot.host.models.broken.clear()
    previous = bot.host.upload("results.jsonl", first.files["results.jsonl"])
    assert (
        trial(bot, BARE_HISTORY, LOCKER, previous_file=previous, **MANAGER)["status"] == "complete"
    )


def test_a_failed_embedder_and_an_unused_manager_are_mentioned(bot):
    bot.host.models.broken.add("embedder")
    result = trial(bot, **EMBED, **MANAGER)
    for text in (str(result["warnings"]), scored(bot, result)["report"]):
        assert "embedding model failed" in text
        assert "manager model is not used" in text


@pytest.mark.parametrize(
    ("reply", "is_right"),
    [
        ("The answer is correct.", True),
        ("**Verdict:** CORRECT, as nothing in it is wrong", True),
        ("The answer is incorrect.", False),
        ("That isn't quite correct.", False),
        ("It is wrong; the correct answer is 4417.", False),
        ("Correct answer: 4418. The chatbot said 4417.\nWRONG", False),
        ("1. It gives a code.\n2. That is another one.\nWRONG", False),
        ("No detail is missing, so it is correct.", True),
        ("No, it gives another code.", False),
        ("この回答は正解です。", True),
        ("この回答は正解ではありません。", False),
        ("回答不正确。", False),
    ],
)
def test_a_verdict_may_come_in_a_sentence(bot, reply, is_right):
    bot.host.models.replies.update(reader="4417", judge=reply)
    result = trial(bot, BARE_HISTORY, LOCKER, **READER, **JUDGE)
    assert (result["status"], rows_of(result)[0]["correct"]) == ("complete", is_right)


def test_a_rate_limit_is_waited_out_and_its_calls_are_counted(bot):
    refusals = ["HTTP 429: Too Many Requests"] * 2

    def busy(_prompt):
        if refusals:
            raise ServiceError(refusals.pop())
        return "TIE"

    bot.host.models.replies.update(reader="Hm", judge=busy)
    report = scored(bot, trial(bot, LOG, "", replay=1, **READER, **JUDGE))["report"]
    assert ("| Total | 6 |" in report, "2 failed" in report) == (True, True)


@pytest.mark.parametrize(
    ("given", "verdict", "answers"),
    [((), "CORRECT", 32), ((LOG, ""), "TIE", 60)],
    ids=["questions", "replay"],
)
def test_another_judge_takes_over_the_paid_answers(bot, given, verdict, answers):
    models = bot.host.models
    models.replies.update(reader="Hm", judge="Who knows?", other=verdict)
    first = trial(bot, *given, **READER, **JUDGE)
    assert "no verdict" in first["summary"]
    second = trial(bot, *given, previous=first["rows"], judge_model=selector("other"), **READER)
    assert (second["status"], len(models.prompts["reader"])) == ("complete", answers)
    assert f"| Total | {sum(map(len, models.prompts.values()))} |" in scored(bot, second)["report"]
    models.replies["judge"] = verdict
    third = trial(bot, *given, previous=second["rows"], **READER, **JUDGE)
    assert (third["model_calls"], len(models.prompts["reader"])) == (answers, answers)


def test_a_failure_is_kept_in_the_language_of_the_report(bot, monkeypatch):
    monkeypatch.setattr(bot.host.models, "embed", lambda *_: [])
    bot.host.models.replies.update(reader=reads_everything, judge="Hmm.")
    result = trial(bot, language="ja", judge_model=selector("judge"), **READER, **EMBED)
    errors = [row["error"] for row in rows_of(result) if "error" in row] + result["warnings"]
    assert len(errors) > 1
    assert not re.search("[a-z]+ [a-z]+ [a-z]+", "".join(errors))
