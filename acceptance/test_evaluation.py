"""The evaluation flows, on uploads and on pasted text."""

import pytest

from acceptance.client.apps import selector
from acceptance.models import ANSWERER
from acceptance.shipped import each_flow
from ledger_cli.plugin_files import EXAMPLES, FLOWS


def outputs_with(turn, name):
    assert not turn.errors
    return [node["outputs"] for node in turn.nodes if name in (node["outputs"] or ())][-1]


@each_flow("tax-evaluation*")
@pytest.mark.parametrize("given", ["uploaded", "pasted"])
def test_a_trial_ends_in_a_report(studio, path, given):
    bot, ending = studio.bot(path), ".ja.csv" if ".ja" in path.name else ".csv"
    files = {name: EXAMPLES / f"{name}{ending}" for name in ("history", "questions")}
    if given == "uploaded":
        inputs = {f"{name}_file": bot.upload("mina", file) for name, file in files.items()}
    else:
        inputs = {name: file.read_text("utf-8") for name, file in files.items()}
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
