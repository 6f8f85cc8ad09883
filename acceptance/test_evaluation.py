"""The evaluation flows, on uploads and on pasted text."""

import re
import time

import pytest

from acceptance.client.apps import selector
from acceptance.models import ANSWERER
from acceptance.shipped import each_flow
from ledger_cli.plugin_files import EXAMPLES, FLOWS

EVALUATION, DIFY_LOG = FLOWS / "tax-evaluation.yml", EXAMPLES / "dify-log.csv"


def outputs_with(turn, name):
    assert not turn.errors
    return [node["outputs"] for node in turn.nodes if name in (node["outputs"] or ())][-1]


def test_a_dify_log_with_nothing_else_ends_in_a_report_with_advice(studio):
    bot = studio.bot(EVALUATION)
    turn = bot.say("mina", "Run", inputs={"history_file": bot.upload("mina", DIFY_LOG)})
    scored = outputs_with(turn, "advice")
    assert scored["advice"].startswith("Memory helps")
    assert "## Memory tax report\n\n**Memory helps" in turn.answer
    assert (scored["n"], len(turn.files)) == (30, 4)


def test_an_empty_form_is_told_what_to_upload(studio):
    turn = studio.bot(EVALUATION).say("mina", "Run")
    assert (turn.errors, turn.answer.startswith("“Chat log”: give a history")) == ([], True)


def test_a_paid_trial_waits_for_a_yes_stops_and_continues(studio, models):
    bot = studio.import_flow(EVALUATION)[0].configure("run_trial", answer_model=selector(ANSWERER))
    bot.publish()
    inputs = {
        f"{name}_file": bot.upload("mina", EXAMPLES / f"{name}.csv")
        for name in ("history", "questions")
    }
    plan = bot.say("mina", "Run", inputs=inputs)
    assert "48 paid model calls" in plan.answer
    bot.say("mina", "plan only", plan.chat, inputs)
    assert not models.requests[ANSWERER]
    models.seconds = 2.5
    stopped = bot.say("mina", "Run", plan.chat, inputs, stop_after=4)
    assert stopped.answer.startswith("Running")
    time.sleep(25)  # the first step ends within this, and a second would have begun
    assert 0 < len(models.requests[ANSWERER]) <= 20
    rest = bot.say("mina", "Run", plan.chat, inputs)
    assert re.search(r"\d+ of 48 answers are done", rest.answer)
    assert (outputs_with(rest, "advice")["n"], len(models.requests[ANSWERER])) == (16, 48)


@each_flow("tax-evaluation*")
@pytest.mark.parametrize("given", ["uploaded", "pasted"])
def test_a_trial_ends_in_a_report(studio, path, given):
    bot, ending = studio.bot(path), "".join(path.suffixes[:-1]) + ".csv"
    files = {name: EXAMPLES / f"{name}{ending}" for name in ("history", "questions")}
    inputs = {f"{name}_file": bot.upload("mina", file) for name, file in files.items()}
    if given == "pasted":
        del inputs["history_file"]
        inputs["history"] = files["history"].read_text("utf-8")
    turn = bot.say("mina", "Run", inputs=inputs)
    scored = outputs_with(turn, "verdict")
    assert scored["n"] == len(files["questions"].read_text("utf-8").splitlines()) - 1
    assert scored["report"] in turn.answer
    assert {".html", ".jsonl"} <= {file["extension"] for file in turn.files}


def test_a_trial_calls_the_chosen_model(studio, models):
    models.answer = "8443"
    done = studio.run_tool(
        "run_trial",
        history=(EXAMPLES / "history.csv").read_text("utf-8"),
        questions="question,answer\nWhich port does the new server listen on?,8443",
        answer_model=selector(ANSWERER),
    )
    assert not done["error"]
    assert done["outputs"]["status"] == "complete"
    assert '"8443"' in done["outputs"]["rows"]
    assert models.requests[ANSWERER]


def test_two_results_are_scored(studio):
    inputs = {"baseline": "id,correct\na,1\nb,0\nc,0", "candidate": "id,correct\na,0\nb,1\nc,1"}
    turn = studio.bot(FLOWS / "score-results.yml").say("mina", "Run", inputs=inputs)
    scored = outputs_with(turn, "verdict")
    assert (scored["benefit"], scored["tax"]) == (2, 1)
