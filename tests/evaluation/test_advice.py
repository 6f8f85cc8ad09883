import html
import json
import re

import pytest

from ledger_cli.host.models import selector
from memory_ledger.base.messages import LANGUAGES, texts_of
from tests.evaluation.trials import (
    BARE_HISTORY,
    HISTORY,
    LOCKER,
    MANAGER,
    READER,
    reads_everything,
    scored,
    sheet_in,
    trial,
)

DRAWERS = [f"drawer{chr(97 + n) * 3}" for n in range(12)]
ASKED = "question,answer\n" + "".join(f"What is in {d}?,key {n}9\n" for n, d in enumerate(DRAWERS))


def drawers(said, noted):
    rows = (f"user,{said},{noted}\n".format(d=d, key=f"key {n}9") for n, d in enumerate(DRAWERS))
    return "role,content,facts\n" + "".join(rows)


def new_drawer(prompt, rest=""):
    return re.search(rf"<new-message>\n(drawer\w+{rest})", prompt[-1][1])[1]


def test_facts_that_lose_answers_cost_the_manager_its_place(bot):
    history = drawers("{d} holds {key}", "")
    bot.host.models.replies["manager"] = lambda p: json.dumps({"facts": ["Owns " + new_drawer(p)]})
    report = scored(bot, trial(bot, history, ASKED, arms="raw,memory", **MANAGER))
    assert report["advice"].startswith("Use raw recall: it found the answer for 12 of 12")
    assert "drop the manager" in report["advice"]
    assert "12 calls" in report["advice"]
    lost = (
        "- What is in draweraaa?\n  - Expected: key 09\n  - Where it went: Left out when the facts"
    )
    assert lost in report["report"]


def test_facts_that_win_answers_keep_it(bot):
    def manager(prompt):
        said = new_drawer(prompt, " .*")
        return json.dumps([{"quote": said, "fact": said, "words": said[6:9] + "vault"}])

    bot.host.models.replies["manager"] = manager
    asked = re.sub(r"What is in drawer(\w+)", r"\1vault", ASKED)
    result = trial(bot, drawers("{d} holds {key}", ""), asked, **MANAGER)
    assert "Keep the manager" in scored(bot, result)["advice"]


def test_a_third_set_up_that_beats_both_is_the_one_advised(bot):
    result = trial(bot, drawers("I tidied up", "{d} holds {key}"), ASKED, arms="raw,keyword,both")
    advice = scored(bot, result, candidate_arm="keyword")["advice"]
    assert "use raw recall plus facts: it got 12 of 12" in advice
    assert (
        "drop the manager"
        not in scored(bot, trial(bot, arms="raw,memory,both"), candidate_arm="memory")["advice"]
    )


def test_a_manager_that_never_ran_gets_no_credit_or_blame(bot):
    for said, noted in (("I tidied up", "{d} holds {key}"), ("{d} holds {key}", "Owns {d}")):
        result = trial(bot, drawers(said, noted), ASKED, arms="raw,memory", **MANAGER)
        assert "manager" not in scored(bot, result)["advice"]


def test_questions_of_another_log_are_pointed_out(bot):
    advice = scored(bot, trial(bot, HISTORY, ASKED))["advice"]
    assert ("belong to this log" in advice, "more questions" in advice) == (True, False)


def test_a_judge_with_nothing_to_judge_is_mentioned(bot):
    result = trial(bot, judge_model=selector("judge"))
    for text in (str(result["warnings"]), scored(bot, result)["report"]):
        assert "judge model has nothing to judge" in text


def test_a_budget_that_is_too_small_is_named_with_one_that_works(bot):
    rules = ("change", "guard", "memorise", "shorten", "test", "rotate")
    decoys = "".join(f"{rule},user,Rule: {rule} the locker code often\n" for rule in rules)
    history = f"chat,role,content\n{decoys}d,user,The locker by the stairs opens with 4417\n"

    def advice(size):
        return scored(bot, trial(bot, history, LOCKER, arms="none,raw", max_chars=size))["advice"]

    size = re.search(r"\(max_chars\) to (\d+)", advice(200))[1]
    assert advice(size).startswith("Memory helps")


def test_an_answer_in_other_words_calls_for_embeddings(bot):
    history = "role,content\nuser,The beagle answers to Biscuit\n"
    result = trial(bot, history, "question,answer\nWhat is my pet called?,Biscuit", arms="raw,both")
    assert "Add an embedding model" in scored(bot, result)["advice"]


@pytest.mark.parametrize("arms", ["memory,none", "none,raw", "raw,none", "both,none"])
def test_no_memory_is_the_baseline_in_any_order(bot, arms):
    report = scored(
        bot, trial(bot, drawers("{d} holds {key}", "{d} holds {key}"), ASKED, arms=arms)
    )
    assert (report["verdict"], report["benefit"]) == ("helps", 12)


def test_a_run_with_no_model_reads_as_a_result(bot):
    report = scored(bot, trial(bot, arms="none,raw"))
    assert report["advice"].startswith("Memory helps: raw recall found the answer for")
    assert "raw-recall-only.yml" in report["advice"]
    page = report.files["tax-report.html"].decode()
    assert not re.search(r"accuracy|inconclusive|\(s\)|may be chance", page, re.IGNORECASE)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_holds_all_that_the_chat_shows_and_statistics_come_last(bot, language):
    bot.host.models.replies["reader"] = reads_everything
    report = scored(bot, trial(bot, arms="raw,memory", **READER), language=language)
    page = html.unescape(report.files["tax-report.html"].decode())
    for piece in re.split(r"\n(?:- |#+ |  - .*?: )?|\||\*\*|^## |---", report["report"]):
        assert html.unescape(piece.strip().replace("\\", "")) in page
    verdict = report["report"].split("**")[1]
    assert report["advice"].startswith(verdict)
    order = [
        texts_of("evaluation")[key][LANGUAGES.index(language)]
        for key in ("lost", "by_arm", "statistics")
    ]
    assert [h for h in re.findall("### (.+)", report["report"]) if h in order] == order


def test_the_csv_has_the_expected_and_the_given_answers(bot):
    bot.host.models.replies["reader"] = lambda p: "4417" if "4417" in p[0][1] else "No idea"
    report = scored(bot, trial(bot, BARE_HISTORY, LOCKER, arms="none,raw", **READER))
    (row,) = sheet_in(report, "tax-questions.csv")
    shown = row["expected"], row["baseline_answer"], row["candidate_answer"], row["outcome"]
    assert shown == ("4417", "No idea", "4417", "benefit")


def test_the_costs_count_every_model(bot):
    bot.host.models.replies.update(reader="4417", judge="CORRECT")
    result = trial(bot, BARE_HISTORY, LOCKER, judge_model=selector("judge"), **READER, **MANAGER)
    calls = re.findall(
        r"\| (Manager|Answering|Judge|Total).*? \| (\d+) \|", scored(bot, result)["report"]
    )
    assert calls == [("Manager", "1"), ("Answering", "2"), ("Judge", "2"), ("Total", "5")]


def test_the_same_results_twice_are_pointed_out(bot):
    report = bot.call("score_tax", baseline="id,correct\n1,1", candidate="id,correct\n1,1")
    assert report["advice"].startswith("The same results were given twice")
    assert report["warnings"]


RESULTS = "id,correct\n1,1\n"


@pytest.mark.parametrize("language", ["ja", "zh"])
@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("run_trial", {}),
        ("run_trial", {"history": "a,b\n1,2\n"}),
        ("run_trial", {"history": 'role,content\nuser,"Hi\n'}),
        ("run_trial", {"history": "role,content\nuser,Hi\nuser,Hi\nuser,Hi, there\n"}),
        ("run_trial", {"history": HISTORY, "questions": "question\nWhy?\n"}),
        ("run_trial", {"history": HISTORY, "questions": "question,answer\n"}),
        ("run_trial", {"history": HISTORY, "questions": "id,question,answer\n1,a,b\n1,c,d\n"}),
        *(
            ("score_tax", {"baseline": RESULTS, "candidate": candidate})
            for candidate in (
                "",
                "id,correct\n",
                "id,note\n1,hello\n",
                "correct\n1\n",
                "id,correct\nz,1\n",
                RESULTS + "2,maybe\n",
                RESULTS + "2,\n",
                RESULTS + "1,0\n",
            )
        ),
    ],
    ids=range(15),
)
def test_errors_are_in_the_reports_language(bot, language, tool, given):
    problem = bot.refused(tool, language=language, **given).partition("：")[2]
    assert re.search("[一-鿿]", problem)
    assert not re.search(r"\b(?:the|has|row|Give|is)\b", problem)


@pytest.mark.parametrize(
    ("history", "place"),
    [
        ("role,content\nuser,Hi\nuser,Hi\nuser,Hi, there\n", "：4 行目のセルが見出しより多く"),
        ('[{"content": "a"},\n\n {"content": b}]', '（3 行目の「"a"}, {"content": b}]」のあたり）'),
        ("time,content\nsoon,Hi\n", "」、2 行目：'soon' は日時として読めません"),
    ],
    ids=["cells", "json", "time"],
)
def test_a_place_stands_where_japanese_has_it(bot, history, place):
    problem = bot.refused("run_trial", history=history, language="ja")
    assert place in problem
    assert problem.endswith("ください。")


def test_a_users_own_headings_are_not_translated(bot):
    questions = "question,row,item 3,`history`\nWhy?,a,b,c\n"
    problem = bot.refused("run_trial", history=HISTORY, questions=questions, language="zh")
    assert problem.endswith("现有的列：question、row、item_3、`history`。")


def test_a_trials_notes_follow_the_language_of_the_report(bot):
    report = scored(bot, trial(bot, BARE_HISTORY, LOCKER), language="ja")["report"]
    assert "ファイルを 発言の表 として読みました" in report
