import json
import re
import time

import pytest

from ledger_cli.host.models import selector
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.turn.prompts import manager_instructions
from tests.evaluation.trials import (
    BARE_HISTORY,
    HISTORY,
    LOCKER,
    MANAGER,
    QUESTIONS,
    READER,
    reads_everything,
    right,
    rows_of,
    trial,
)
from tests.support.bot import messages
from tests.support.models import flat


def test_without_a_model_delivery_is_graded_and_nothing_live_is_touched(bot):
    result = trial(bot, arms="none, keyword, raw, memory, both")
    assert (result["status"], result["model_calls"]) == ("complete", 0)
    # Like any node, it looks for the settings of a Recall before it.
    assert {(call[0], call[1].split(".")[0]) for call in bot.host.storage.calls} <= {
        ("exist", "opened"),
        ("get", "opened"),
    }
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


def test_a_second_model_is_compared(bot):
    bot.host.models.replies.update(reader=reads_everything, weak="No idea.")
    result = trial(bot, second_answer_model=selector("weak"), **READER)
    scored = bot.call("score_tax", rows=result["rows"])
    assert (scored["n"], scored["baseline_accuracy"] > 50) == (16, True)
    assert "local/reader → local/weak" in scored["report"]


def test_the_memory_arm_has_the_chatbots_manager_and_its_checks(bot):
    history = "user,assistant\nHello.,Where do you live?\nIn Lyon.,Lovely.\n"
    invented = '{"facts": ["Lives in Lyon", "Pays 950 euros of rent"]}'
    bot.host.models.replies["manager"] = lambda p: invented if "In Lyon" in flat(p) else " \n"
    questions = "question,answer\nWhere do I live?,Lyon\nHow much rent do I pay?,950\n"
    result = trial(bot, history, questions, arms="raw,memory", **MANAGER)
    assert "Where do you live?" in bot.host.models.last_prompt("manager")
    assert right(result, "memory") == {"q1"}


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
    result = trial(bot, BARE_HISTORY, "", replay=0, **MANAGER)
    assert result["status"] == "audited"
    assert sorted(re.findall(r"\| (.+?) \| (number|date|name) \|", result["audit"])) == [
        ("3 May", "date"),
        ("4417", "number"),
    ]


def test_a_trial_that_runs_out_of_time_continues_from_its_results(bot):
    bot.host.models.replies["reader"] = lambda prompt: time.sleep(1.1) or "Ravi"
    first = trial(bot, max_seconds=1, **READER)
    assert first["status"] == "partial"
    previous = first["rows"]
    again = trial(bot, max_seconds=1, previous=previous, **READER)
    assert f"{len(rows_of(again))} of 32 answers are done" in again["summary"]
    assert len(rows_of(again)) > len(rows_of(first))
    bot.host.models.replies["reader"] = "Ravi"
    previous = bot.host.upload("results.jsonl", again.files["results.jsonl"])
    second = trial(bot, previous_file=previous, **READER)
    assert second["status"] == "complete"
    assert len(rows_of(second)) == len(bot.host.models.prompts["reader"]) == 32
    assert "another history" in bot.refused(
        "run_trial", history=BARE_HISTORY, questions=LOCKER, previous=first["rows"]
    )


def test_a_resumed_trial_keeps_no_verdict_whose_grounds_have_changed(bot):
    bot.host.models.replies["reader"] = "It is 4417."
    first = trial(bot, BARE_HISTORY, LOCKER, **READER)
    again = trial(
        bot, BARE_HISTORY, LOCKER.replace("4417", "9001"), previous=first["rows"], **READER
    )
    assert (right(first, "raw"), right(again, "raw")) == ({"q1"}, set())
    warmer = {"answer_model": selector("reader") | {"completion_params": {"temperature": 1}}}
    for change in ({"max_chars": 300}, warmer):
        given = {"history": BARE_HISTORY, "questions": LOCKER, "previous": first["rows"]}
        assert "other settings" in bot.refused("run_trial", **given | READER | change)


def layouts(bot, reader, arms="index_thin,index_split"):
    bot.host.models.replies["reader"] = reader
    history = "role,content,facts\n" + "".join(
        f"user,Hi,Drawer{chr(97 + n) * 3} holds key {n}9\n" for n in range(20)
    )
    questions = "question,answer\n" + "".join(
        f"What is in drawer{chr(97 + n) * 3}?,{n}9\n" for n in range(20)
    )
    result = trial(bot, history, questions, arms=arms, max_chars=400, **READER)
    return bot.call("score_tax", rows=result["rows"])


def test_an_index_that_nothing_depends_on_is_called_idle(bot):
    scored = layouts(bot, reads_everything)
    assert (scored["n"], scored["both_correct"]) == (20, 20)
    assert [group["group"] for group in scored["groups"]] == ["listed", "unlisted"]
    assert "not the path to recall" in scored["report"]
    assert re.search(r"\| index\\_thin \| \d+ \| \d+% \| 0 \|", scored["report"])
    assert "direct questions only" in scored["report"]
    assert re.search(r"\*\*Use index\\_\w+: none of the others", scored["report"])


def test_answers_that_were_never_facts_say_nothing_of_an_index(bot):
    bot.host.models.replies["reader"] = reads_everything
    result = trial(bot, arms="index_none,index_thin,index_split", **READER)
    scored = bot.call("score_tax", rows=result["rows"])
    assert {"detail", "gist", "reworded"} == {group["group"] for group in scored["groups"]}
    assert re.search(r"\| index\\_thin \|.*\| \d+ / 7 \| - \| \d+ / 9 \|", scored["report"])
    assert "No question was about a fact beyond the thin list" in scored["report"]
    assert ("not the path" in scored["report"], "Use index\\_none" in scored["report"]) == (
        False,
        True,
    )


@pytest.mark.parametrize(
    "arms", ["index_thin,index_split", "index_none,index_thin,index_split", "raw,both,index_split"]
)
def test_an_index_that_is_read_is_not(bot, arms):
    def browses(prompt):
        return "READ: other" if "READ:" in flat(prompt) else reads_everything(prompt)

    report = layouts(bot, browses, arms)["report"]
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
        ({"history": ""}, "`history`: is empty"),
        ({"history": "a,b\n1,2\n"}, "row 2 has no message text"),
        ({"history": "content,time\nHi,01/02/2024\n"}, "row 2: cannot read"),
        ({"questions": "question\nWhy?\n"}, "row 2 needs a “question”, and an “answer”"),
        ({"history": "role,content\n" + f"user,{'tea ' * 30_000}\n" * 51}, "one user's chats"),
        ({"arms": "raw"}, "two or more"),
        ({"arms": "raw,raw2"}, "needs an answering model"),
        ({"previous": "id,ok\n1,1"}, "not a trial's results file"),
        ({"history": "", "user_id": "nobody"}, "has no stored memory"),
    ],
    ids=range(9),
)
def test_bad_input_names_the_cause(bot, change, complaint):
    assert complaint in bot.refused(
        "run_trial", **{"history": HISTORY, "questions": QUESTIONS} | change
    )


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        ({}, [False, True]),
        ({"secret_patterns": r"EMP-\d+"}, [False, False]),
        ({"mask_secrets": "off"}, [True, True]),
    ],
    ids=["by default", "a pattern", "off"],
)
def test_a_trials_files_are_masked_as_the_builder_has_set(bot, settings, shown):
    bot.host.authorize(settings)
    bot.host.models.replies["reader"] = reads_everything
    card, badge = secrets = "4111 1111 1111 1111", "EMP-20931"
    history = f"role,content\nuser,My card is {card} and my badge is {badge}.\n"
    questions = f"question,answer\nWhich badge and card?,{card} and {badge}\n"
    result = trial(bot, history, questions, **READER)
    prompts = "".join(map(flat, bot.host.models.prompts["reader"]))
    for text in (prompts, result.files["results.jsonl"].decode()):
        assert [secret in text for secret in secrets] == shown


@pytest.mark.parametrize("whom", [{"user_id": "mina"}, {"namespace": "app-1"}])
def test_a_stored_user_who_is_too_long_for_a_trial_is_named(bot, whom):
    bot.call("remember", messages=messages(f"{n} {'x' * 199_000}" for n in range(31)))
    complaint = bot.refused("run_trial", questions=LOCKER, dry_run=True, **whom)
    assert "'mina'" in complaint
    assert "6,000,000 characters" in complaint
