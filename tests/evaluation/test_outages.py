"""A model that fails says nothing about memory."""

import pytest

from ledger_cli.host.models import selector
from memory_ledger.base.errors import ServiceError
from tests.evaluation.trials import (
    BARE_HISTORY,
    LOCKER,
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
