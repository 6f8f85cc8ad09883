import json
import re
import time

import pytest

from ledger_cli.flow.chat import Chat
from ledger_cli.host.models import selector
from ledger_cli.plugin_files import EXAMPLES, FLOWS
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.prompts.manager import manager_instructions
from tests.support.models import flat

HISTORY = (EXAMPLES / "history.csv").read_text("utf-8")
QUESTIONS = (EXAMPLES / "questions.csv").read_text("utf-8")
BARE_HISTORY = (
    "role,content\nuser,My locker code is 4417 and Ravi knows it since 3 May.\nassistant,Noted.\n"
)
LOCKER = "question,answer\nWhat is my locker code?,4417\n"
READER = {"answer_model": selector("reader")}


def trial(bot, history=HISTORY, questions=QUESTIONS, **parameters):
    return bot.call("run_trial", history=history, questions=questions, **parameters)


def rows_of(result):
    return [row for row in map(json.loads, result["rows"].splitlines()) if "arm" in row]


def right(result, arm):
    return {row["id"] for row in rows_of(result) if row["arm"] == arm and row["correct"]}


def reads_everything(prompt):
    """A perfect reader: it repeats the line that shares most words with the question."""
    asked = set(re.findall(r"\w{4,}", prompt[-1][1].lower()))
    lines = prompt[0][1].split("Today is")[-1].splitlines()
    return max(lines, key=lambda line: len(asked & set(re.findall(r"\w{4,}", line.lower()))))


def test_without_a_model_delivery_is_graded_and_nothing_live_is_touched(bot):
    result = trial(bot, arms="none, keyword, raw, memory, both")
    assert (result["status"], result["model_calls"], bot.host.storage.calls) == ("complete", 0, [])
    assert not right(result, "none")
    assert {"q04"} <= right(result, "keyword") & right(result, "raw") - right(result, "memory")
    assert {"q16"} <= right(result, "memory") - right(result, "raw")
    assert right(result, "both") == right(result, "raw") | right(result, "memory")
    assert "No model answered" in bot.call("score_tax", rows=result["rows"])["report"]


def test_the_plan_counts_the_calls_and_makes_none(bot):
    models = bot.host.models
    models.replies.update(
        reader="It is 4417.", judge="CORRECT.", manager='{"facts": ["Has a locker"]}'
    )
    options = {
        **READER,
        "judge_model": selector("judge"),
        "manager_model": selector("manager"),
        "arms": "raw,raw2,memory",
    }
    plan = trial(bot, BARE_HISTORY, LOCKER, dry_run=True, **options)
    assert (plan["status"], models.prompts) == ("planned", {})
    result = trial(bot, BARE_HISTORY, LOCKER, **options)
    assert sum(map(len, models.prompts.values())) == plan["model_calls"] == 8
    assert [(row["model_calls"], row["graded_by"]) for row in rows_of(result)] == [
        (1, "judge"),
        (2, "judge"),
        (1, "judge"),
    ]
    assert models.prompts["manager"][0][0][1] == manager_instructions(ProfileSchema().guide())
    assert any("fact: Has a locker" in flat(prompt) for prompt in models.prompts["reader"])


def test_each_taxed_question_is_diagnosed(bot):
    decoys = [f'user,Hello,"Locker code rule {n}: change the locker code often"' for n in range(9)]
    history = "\n".join(
        [
            "role,content,facts",
            *decoys,
            "user,Bye,Locker by the stairs on the second floor of the gym opens with 4417",
            "user,Hi,Owns a red bike",
        ]
    )
    questions = LOCKER + "Which bike do I own?,red\nWho is my dentist?,Sato\n"
    bot.host.models.replies["reader"] = "I do not know."
    result = trial(bot, history, questions, arms="none, memory", max_chars=200, **READER)
    found = [(row["diagnosis"], row["depth"]) for row in rows_of(result) if row["arm"] == "memory"]
    assert found == [("not_found", 10), ("delivered", 0), ("not_stored", 0)]


def test_a_failing_model_counts_as_wrong_and_a_second_model_is_compared(bot):
    bot.host.models.replies["reader"] = reads_everything
    bot.host.models.broken.add("down")
    result = trial(bot, second_answer_model=selector("down"), **READER)
    assert all(
        row["error"] and not row["correct"]
        for row in rows_of(result)
        if row["model"] == "local/down"
    )
    scored = bot.call("score_tax", rows=result["rows"])
    assert (scored["n"], scored["baseline_accuracy"] > 50) == (16, True)
    assert "local/reader → local/down" in scored["report"]


def test_a_stored_user_is_read_and_left_alone(bot):
    bot.say("My locker code is 4417")
    before = bot.host.storage.dump()
    result = trial(
        bot, "", LOCKER, user_id="mina", arms="raw,index_thin", embedding_model=selector("embedder")
    )
    assert right(result, "raw") == {"q1"}
    assert bot.host.storage.dump() == before


def test_the_audit_needs_no_questions(bot):
    bot.host.models.replies["manager"] = '{"facts": ["Ravi knows the locker code"]}'
    result = trial(bot, BARE_HISTORY, "", manager_model=selector("manager"))
    assert result["status"] == "audited"
    assert sorted(re.findall(r"\| (.+?) \| (number|date|name) \|", result["audit"])) == [
        ("3 May", "date"),
        ("4417", "number"),
    ]


def test_a_trial_that_runs_out_of_time_continues_from_its_results(bot):
    bot.host.models.replies["reader"] = lambda prompt: time.sleep(1.1) or "Ravi"
    first = trial(bot, max_seconds=1, **READER)
    assert first["status"] == "partial"
    bot.host.models.replies["reader"] = "Ravi"
    previous = bot.host.upload("results.jsonl", first.files["results.jsonl"])
    second = trial(bot, previous_file=previous, **READER)
    assert second["status"] == "complete"
    assert len(rows_of(second)) == len(bot.host.models.prompts["reader"]) == 32
    assert "another history" in bot.refused(
        "run_trial", history=BARE_HISTORY, questions=LOCKER, previous=first["rows"]
    )


def layouts(bot, reader):
    bot.host.models.replies["reader"] = reader
    history = "role,content,facts\n" + "".join(
        f"user,Hi,Drawer{chr(97 + n) * 3} holds key {n}9\n" for n in range(20)
    )
    questions = "question,answer\n" + "".join(
        f"What is in drawer{chr(97 + n) * 3}?,{n}9\n" for n in range(20)
    )
    result = trial(bot, history, questions, arms="index_thin,index_split", max_chars=400, **READER)
    return bot.call("score_tax", rows=result["rows"])


def test_an_index_that_nothing_depends_on_is_called_idle(bot):
    scored = layouts(bot, reads_everything)
    assert (scored["n"], scored["both_correct"]) == (20, 20)
    assert [group["group"] for group in scored["groups"]] == ["listed", "unlisted"]
    assert "not the path to recall" in scored["report"]
    assert re.search(r"\| index\\_thin \| \d+ \| \d+% \| 0 \|", scored["report"])
    assert "direct questions only" in scored["report"]


def test_an_index_that_is_read_is_not(bot):
    def browses(prompt):
        return "READ: other" if "READ:" in flat(prompt) else reads_everything(prompt)

    report = layouts(bot, browses)["report"]
    assert re.search(r"\| index\\_split \| \d+ \| \d+% \| 20 \|", report)
    assert "does not show that the index can be dropped" in report


def test_a_lost_canary_makes_the_run_invalid(bot):
    scored = layouts(bot, "I cannot read memory.")
    assert (scored["verdict"], scored["net"]) == ("invalid", 0)
    assert "not the path" not in scored["report"]


def test_benchmark_formats(bot):
    session = [{"speaker": "Ana", "dia_id": "D1:1", "text": "I adopted a ferret"}]
    locomo = {
        "conversation": {"session_1": session, "session_1_date_time": "1:56 pm on 8 May, 2023"},
        "observation": {"session_1_observation": {"Ana": [["Ana has a pet ferret", "D1:1"]]}},
        "qa": [
            {"question": "Which pet?", "answer": "ferret", "evidence": ["D1:1"], "category": 4},
            {"category": 5},
        ],
    }
    longmemeval = {
        "question_id": "x1",
        "question": "What did I adopt?",
        "answer": "a ferret",
        "question_date": "2023/05/30 (Tue) 10:18",
        "haystack_dates": ["2023/05/20 (Sat) 07:47"],
        "haystack_sessions": [
            [{"role": "user", "content": "I adopted a ferret", "has_answer": True}]
        ],
    }
    for sample, expected in ((locomo, [False, True]), (longmemeval, [True, True])):
        assert [row["correct"] for row in rows_of(trial(bot, json.dumps([sample]), ""))] == expected


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"history": ""}, "`history`: give a history"),
        ({"history": "a,b\n1,2\n"}, "row 2 has no message text"),
        ({"history": "content,time\nHi,01/02/2024\n"}, "row 2`: cannot read"),
        ({"questions": "question\nWhy?\n"}, "row 2 needs a `question`, and an `answer`"),
        ({"arms": "raw"}, "two or more"),
        ({"arms": "raw,raw2"}, "needs an answering model"),
        ({"previous": "id,ok\n1,1"}, "not a trial's results file"),
        ({"history": "", "user_id": "nobody"}, "has no stored memory"),
    ],
)
def test_bad_input_names_the_cause(bot, change, complaint):
    assert complaint in bot.refused(
        "run_trial", **{"history": HISTORY, "questions": QUESTIONS} | change
    )


def run_flow(host, flow, message="Run", **inputs):
    return Chat(host, FLOWS / f"{flow}.yml", "builder", inputs=inputs).say(message)


def test_the_evaluation_flow_with_pasted_text_and_200_questions(host):
    questions = "question,answer\n" + "".join(
        f"Who approves change {n}?,Ravi\n" for n in range(200)
    )
    log = run_flow(host, "tax-evaluation", history=HISTORY, questions=questions)
    assert log.answer.index("200 question(s) through raw, both") < log.answer.index(
        "## Memory tax report"
    )
    assert ("## Fidelity audit" in log.answer, "[tax-report.html](" in log.answer) == (True, True)
    assert log.files.keys() == {"results.jsonl", "tax-report.html", "tax-questions.csv"}
    assert len(log.outputs) < 10


def test_the_japanese_evaluation_flow_with_shift_jis_uploads(host):
    sheets = {
        name: (EXAMPLES / f"{name}.ja.csv").read_text("utf-8").encode("cp932")
        for name in ("history", "questions")
    }
    uploads = {f"{name}_file": host.upload(f"{name}.csv", data) for name, data in sheets.items()}
    log = run_flow(host, "tax-evaluation.ja", "実行", **uploads)
    assert "メモリ税レポート" in log.answer
    assert (log.outputs["score"]["n"], log.outputs["score"]["candidate_accuracy"]) == (6, 100)
    assert "trial" not in run_flow(host, "tax-evaluation.ja", "見積もりのみ", **uploads).outputs


def test_the_evaluation_flow_without_questions_shows_the_audit(host):
    assert "| QX-4417 | number |" in run_flow(host, "tax-evaluation", history=HISTORY).answer


def test_the_scoring_flow(host):
    upload = host.upload("with.csv", b"id,ok\n1,0\n2,1\n")
    log = run_flow(host, "score-results", baseline="id,ok\n1,1\n2,1\n", candidate_file=upload)
    assert "| 1 | 0 | 1 | 0 |" in log.answer
    assert "[tax-questions.csv](" in log.answer
