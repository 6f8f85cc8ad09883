import json
import re

import pytest

from memory_ledger.base.messages import LANGUAGES
from tests.evaluation.trials import DIFY_LOG, READER, right, rows_of, scored, sheet_in, trial
from tests.support.models import flat

LOG = DIFY_LOG.read_text("utf-8")
CHATS = """conversation,time,user,assistant
a,2025-02-03 09:00,My locker code is 4417. I live in Lyon.,Try the bakery called Pralus.
b,2025-03-10 09:00,I have moved to Nantes. The exam is on 12 June.,Good luck.
"""


def proposed(kind, question, answer, *evidence):
    return {"kind": kind, "question": question, "answer": answer, "evidence": list(evidence)}


SUPPORTED = [
    proposed("detail", "What opens my locker?", "4417", "My locker code is 4417."),
    proposed("changed", "Where is home?", "Nantes", "I live in Lyon.", "I have moved to Nantes."),
    proposed(
        "several_chats",
        "My code and my city?",
        ["4417", "Nantes"],
        "My locker code is 4417.",
        "I have moved to Nantes.",
    ),
    proposed("date", "When is my test?", "12 June", "The exam is on 12 June."),
    proposed("assistant", "Which shop did you suggest?", "Pralus", "Try the bakery called Pralus."),
    proposed("never_said", "What is my dog called?", "dog"),
]
UNSUPPORTED = [
    proposed("detail", "What opens my bike?", "1234", "My bike code is 1234."),
    proposed("detail", "What opens it?", "4418", "My locker code is 4417."),
    proposed("detail", "Is 4417 my code?", "4417", "My locker code is 4417."),
    proposed("changed", "Where do I live?", "Lyon", "I live in Lyon.", "I have moved to Nantes."),
    proposed("never_said", "When is my exam?", "exam"),
]


def writes(questions, answer="I do not know."):
    listed = json.dumps({"questions": questions})
    return lambda prompt: listed if "<chats>" in flat(prompt) else answer


def test_a_model_writes_each_kind_and_code_drops_what_the_chats_do_not_support(bot):
    bot.host.models.replies["reader"] = writes(UNSUPPORTED + SUPPORTED)
    result = trial(bot, CHATS, "", make_questions=6, **READER)
    sheet = sheet_in(result, "questions.csv")
    assert [(q["group"], q["question"]) for q in sheet] == [
        (q["kind"], q["question"]) for q in SUPPORTED
    ]
    assert right(result, "raw") == {"q6"}  # only there is not knowing the right answer
    assert "5 more did not hold up" in scored(bot, result)["report"]


def test_the_writer_sees_raw_turns_and_no_facts(bot):
    bot.host.models.replies["reader"] = writes([])
    history = "role,content,facts\nuser,My locker code is 4417 at the gym,Keeps a secret summary"
    trial(bot, history, "", make_questions=1, **READER)
    asked = flat(bot.host.models.prompts["reader"][0])
    assert ("4417" in asked, "secret summary" in asked) == (True, False)


def test_a_model_that_writes_nothing_usable_is_named(bot):
    bot.host.models.replies["reader"] = "Sorry, I can't."
    result = trial(bot, CHATS, "", make_questions=3, **READER)
    assert (result["status"], "wrote no question" in result["summary"]) == ("partial", True)


def test_a_short_log_is_sent_once_and_the_shortfall_is_told(bot):
    bot.host.models.replies["reader"] = writes(SUPPORTED)
    longer = CHATS + "b,2025-03-10 09:01,Well. So. Fine. Yes. Good. Right. Bye.,Bye.\n" * 4
    report = scored(bot, trial(bot, longer, "", make_questions=30, **READER))
    assert sum("<chats>" in flat(prompt) for prompt in bot.host.models.prompts["reader"]) == 1
    assert "wrote 6 of the 30 questions asked for" in report["report"]


def test_no_two_calls_read_the_same_part_of_a_long_log(bot):
    bot.host.models.replies["reader"] = writes([])
    history = "role,content\n" + "".join(f"user,Note {n}: {'tea ' * 150}\n" for n in range(200))
    trial(bot, history, "", make_questions=30, **READER)
    prompts = bot.host.models.prompts["reader"]
    notes = re.findall(r"Note \d+", "".join(map(flat, prompts)))
    assert (len(prompts), len(notes)) == (5, len(set(notes)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_made_questions_can_be_given_back(bot, language):
    bot.host.models.replies["reader"] = writes(SUPPORTED, "4417")
    made = trial(bot, CHATS, "", make_questions=6, language=language, **READER)
    upload = bot.host.upload("questions.csv", made.files["questions.csv"])
    again = trial(bot, CHATS, "", questions_file=upload, arms="none,raw", **READER)

    def asked(result):
        return [(r["question"], r["expected"], r["arm"], r["correct"]) for r in rows_of(result)]

    assert sorted(asked(made)) == sorted(asked(again))
    assert "questions.csv" not in again.files


def test_questions_are_spread_over_users_and_each_is_asked_of_its_own(bot):
    def writer(prompt):
        said = re.findall(r"^user: (.* (\w+)\W*)$", flat(prompt), re.MULTILINE)
        return writes([proposed("detail", f"Word {n}?", w, s) for n, (s, w) in enumerate(said)])(
            prompt
        )

    bot.host.models.replies["reader"] = writer
    result = trial(bot, LOG, "", make_questions=12, **READER)
    sheet, lines = sheet_in(result, "questions.csv"), LOG.splitlines()
    assert len({q["user"] for q in sheet}) == 4
    assert all(any(q["user"] in row and q["evidence"] in row for row in lines) for q in sheet)
    assert "4 of 6 users" in scored(bot, result)["report"]


def test_your_own_questions_find_their_user(bot):
    questions = "question,answer,user\nMy gate code?,7731,\nMy gate code?,7731,cust-102\n"
    result = trial(bot, LOG, questions)
    assert right(result, "raw") == {"q1"}
    assert "not in the history" in bot.refused(
        "run_trial", history=LOG, questions=questions.replace("cust-102", "nobody")
    )


def test_a_namespaces_stored_users_need_no_file(bot):
    for number, user in enumerate(("ana", "ben", "cho")):
        bot.but(user=user).say(f"My locker code is 441{number} at the gym", namespace="shop")
    before = bot.host.storage.dump()
    result = trial(bot, "", "", namespace="shop", make_questions=3)
    asked = {row["user_id"]: row["question"].split()[4] for row in rows_of(result)}
    assert asked == {"ana": "4410", "ben": "4411", "cho": "4412"}
    assert bot.host.storage.dump() == before


def test_of_a_very_long_history_the_latest_part_is_taken(bot):
    old = "".join(f"user,{n} {'tea ' * 30_000}\n" for n in range(51))
    history = f"role,content\n{old}user,My locker code is 4417 at the gym\n"
    plan = trial(bot, history, "", make_questions=1, dry_run=True, language="ja")
    assert "古い発言 2 件を除きました" in plan["summary"]
