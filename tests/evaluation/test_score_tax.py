import codecs
import csv
import gzip
import io
import json
import re
from statistics import fmean

import numpy as np
import openpyxl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy.stats import binom, binomtest, norm, sem, ttest_1samp

from memory_ledger.evaluation.tax.statistics import Counts
from tests.readers.packing import zipped

BASELINE = "id,question,correct\n" + "".join(
    f"{n},質問 {n},{v}\n" for n, v in enumerate("1100011", 1)
)
VERDICTS = [1, 0, 1, 1, 0, 1, 1]
EXPECTED = (3, 2, 1, 1)


def counts(result):
    return tuple(result[name] for name in ("both_correct", "benefit", "tax", "both_wrong"))


def score(bot, **parameters):
    files = {
        f"{k}_file": bot.host.upload(k, v) for k, v in parameters.items() if isinstance(v, bytes)
    }
    return bot.call(
        "score_tax", **{k: v for k, v in parameters.items() if not isinstance(v, bytes)}, **files
    )


def table(header="id,verdict", right="1", wrong="0", row="{n},{v}", end="\n"):
    rows = [row.format(n=n, v=right if v else wrong) for n, v in enumerate(VERDICTS, 1)]
    return end.join([header, *rows]) + end


def records(make):
    return [make(n, bool(v)) for n, v in enumerate(VERDICTS, 1)]


def workbook():
    book = openpyxl.Workbook()
    book.active.append(["Notes on this run"])
    sheet = book.create_sheet()
    for row in (["Results"], [], ["ID", "Correct?"], *records(lambda n, v: [float(n), v])):
        sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


JAPANESE = table("番号,正誤", "正解", "不正解", end="\r\n")
FORMS = {
    "semicolons": table("ID; Verdict", "yes", "No", "{n}; {v}"),
    "declared separator": "sep=;\n" + table("id;verdict", row="{n};{v}"),
    "tabs and old Mac lines": table("id\tverdict", "TRUE", "FALSE", "{n}\t{v}", "\r"),
    "markdown": table("| id | verdict |\n|---|---|", "correct", "wrong", "| {n} | {v} |"),
    "title rows": "Run of 3 March,\nExported by,Mina\n\n" + table() + ",\n\n",
    "unfamiliar column": table("id,f1,looks good", "○", "×", "{n},0.{n},{v}"),
    "by question text": table("Question,verdict", row="質問　{n} ,{v}"),
    "ids as a data frame writes them": table(row="{n}.0,{v}"),
    "fenced, with a BOM": f"```csv\n{table()}```".encode("utf-8-sig"),
    "ids spelt otherwise": table(row="Q00{n},{v}"),
    "judges' columns": table("id,judge_a,judge_b,judge_c", "1,0,1", "0,1,0"),
    "a timeout": table(wrong="TIMEOUT"),
    "an error and no verdict": table("id,verdict,error", "1,", ",rate limited"),
    "a harmless repeat": table() + "1,1\n",
    "utf-8 with BOM": JAPANESE.encode("utf-8-sig"),
    "utf-16": JAPANESE.encode("utf-16"),
    "utf-16 without BOM": table().encode("utf-16-be"),
    "big-endian utf-16": codecs.BOM_UTF16_BE + JAPANESE.encode("utf-16-be"),
    "shift_jis": JAPANESE.encode("cp932"),
    "gbk": table("编号,是否正确", "正确", "错误").encode("gbk"),
    "windows-1252": table("id,verdict,note", row="{n},{v},café’s").encode("cp1252"),
    "gzip": gzip.compress(table().encode(), mtime=0),
    "xlsx": workbook(),
    "native list": records(lambda n, v: {"id": n, "isCorrect": v}),
    "python text": str(records(lambda n, v: {"id": n, "correct": v})),
    "json lines": "\n\n".join(
        map(json.dumps, records(lambda n, v: {"id": n, "eval": {"by": "m", "label": v}}))
    ),
    "a comment before json": "// 3 March\n" + json.dumps(records(lambda n, v: {"id": n, "ok": v})),
    "votes": json.dumps(records(lambda n, v: {"id": n, "votes": [v, v, not v]})),
    "judges' objects": json.dumps(
        records(lambda n, v: {"id": n, "judges": [{"name": "a", "label": v}]})
    ),
    "wrapped": json.dumps({"model": "m", "results": records(lambda n, v: {"id": n, "ok": v})}),
    "a summary table above": "category,score\nrecall,1\ndates,0\n\n" + table(),
    "a summary line above": '{"accuracy": 0.71, "n": 7}\n'
    + "\n".join(map(json.dumps, records(lambda n, v: {"id": n, "ok": v}))),
    "a summary beside the rows": json.dumps(
        {
            "summary": [{"category": "all", "score": 1}],
            "rows": records(lambda n, v: {"id": n, "correct": v}),
        }
    ),
    "a summary above rows keyed by id": json.dumps(
        {"metrics": {"score": 0.7}, "rows": dict(records(lambda n, v: (n, {"verdict": v})))}
    ),
    "zip": zipped({"run/results.csv": table()}),
    "keyed by id": json.dumps(dict(records(lambda n, v: (n, {"verdict": v})))),
    "id to verdict": json.dumps(dict(records(lambda n, v: (n, v)))),
    "by conversation": json.dumps(
        {
            "a": (rows := records(lambda n, v: {"question": f"質問 {n}", "llm_score": v}))[:3],
            "b": rows[3:],
        }
    ),
}


@pytest.mark.parametrize("candidate", FORMS.values(), ids=FORMS)
def test_results_as_people_have_them(bot, candidate):
    assert counts(score(bot, baseline=BASELINE, candidate=candidate)) == EXPECTED


def test_named_columns_win(bot):
    rows = records(
        lambda n, v: {"key": {"n": n}, "correct": not v, "a": {"b": v}, "kind": f"k{n % 2}"}
    )
    result = score(
        bot, baseline=rows, candidate=rows, id_key="key.n", verdict_key="a.b", group_key="Kind"
    )
    assert counts(result) == (5, 0, 0, 2)
    assert [(group["group"], group["n"]) for group in result["groups"]] == [("k0", 3), ("k1", 4)]


def test_repeated_questions_pair_by_occurrence(bot):
    result = score(
        bot, baseline="question,ok\nA,1\nB,0\nA,0\n", candidate="question,ok\nB,0\nA,1\nA,1\n"
    )
    assert counts(result) == (1, 1, 0, 1)


def test_loose_ids_pair_only_when_unambiguous(bot):
    baseline = "id,ok\npersona10#q0,1\np1#q11,1\np11#q1,0\na-1,1\na_1,1\n"
    result = score(
        bot, baseline=baseline, candidate="id,ok\npersona10#0,1\np11#1,0\np1#11,1\na.1,0\n"
    )
    assert counts(result) == (2, 0, 0, 1)
    assert (result["only_baseline"], result["only_candidate"]) == (2, 1)
    assert "a.1" in result["report"]


@pytest.mark.parametrize(
    ("candidate", "complaint"),
    [
        (table() + "8,maybe\n", "row 9 has the unknown verdict 'maybe'"),
        (table() + "8,0.5\n", "row 9 has the unknown verdict"),
        (table() + "8,\n", "row 9 has no verdict"),
        (table() + "1,0\n", "row 9 repeats the id '1' of row 2"),
        (table() + "8,1,extra\n", "row 9 has more cells"),
        (table() + '8,"1\n', "row 9 opens a quote"),
        (table(row="z{n}z,{v}"), "no question in common"),
        (table("id,a,b", "1,0", "0,1"), "several columns of verdicts (a, b)"),
        ("id,note\n1,hello\n", "no column of verdicts"),
        ("verdict\n1\n", "cannot be paired"),
        ("id,verdict\n", "no result rows"),
        ('{"id": 1, "ok": 1}\n{"id": 2, "ok"', "line 2"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0\0", "not readable text"),
        (b"PK\x03\x04 broken", "not a readable xlsx"),
        ("", "give both"),
    ],
    ids=range(15),
)
def test_bad_results_name_the_cause(bot, candidate, complaint):
    given = (
        {"candidate_file": bot.host.upload("f", candidate)}
        if isinstance(candidate, bytes)
        else {"candidate": candidate}
    )
    assert complaint in bot.refused("score_tax", baseline=BASELINE, **given)


def test_an_upload_without_files_url_suggests_pasting(bot):
    file = bot.host.upload("a.csv", b"") | {"url": "/files/abc"}
    assert "FILES_URL" in bot.refused("score_tax", baseline=BASELINE, candidate_file=file)


def rebuilt(both, benefit, tax, neither):
    pairs = [(1, 1)] * both + [(0, 1)] * benefit + [(1, 0)] * tax + [(0, 0)] * neither
    return "id,baseline,candidate\n" + "".join(f"{n},{a},{b}\n" for n, (a, b) in enumerate(pairs))


@pytest.mark.parametrize(
    ("outcomes", "verdict", "too_few"),
    [
        ((50, 20, 2, 8), "helps", False),
        ((50, 2, 20, 8), "hurts", False),
        ((5, 2, 1, 1), "inconclusive", True),
        ((2000, 9, 9, 0), "inconclusive", False),
    ],
)
def test_verdicts_and_the_warning_of_too_few(bot, outcomes, verdict, too_few):
    result = score(bot, rows=rebuilt(*outcomes))
    assert (counts(result), result["verdict"]) == (outcomes, verdict)
    assert (f"it takes about {result['questions_needed']}" in result["report"]) == too_few


@given(st.integers(0, 300), st.integers(0, 300), st.integers(0, 300))
@example(0, 30_000, 29_500)
def test_the_statistics_agree_with_scipy(agreed, benefit, tax):
    counts = Counts(agreed + 1, benefit, tax, 0)
    if not benefit + tax:
        assert counts.p_value == 1
        assert counts.interval[1] == pytest.approx(
            100 * binomtest(0, counts.n).proportion_ci().high
        )
        return
    test = binomtest(benefit, benefit + tax)
    assert counts.p_value == pytest.approx(test.pvalue, rel=1e-6)
    exact = [(2 * share - 1) * (benefit + tax) / counts.n for share in test.proportion_ci()]
    # Bonett-Price: the normal interval of the mean difference, with one more pair of each kind.
    differences = [1] * (benefit + 1) + [-1] * (tax + 1) + [0] * (agreed + 1)
    padded = norm.interval(0.95, fmean(differences), sem(differences, ddof=0))
    expected = max(min(exact[0], padded[0]), -1), min(max(exact[1], padded[1]), 1)
    low, high = counts.interval
    assert (low / 100, high / 100) == pytest.approx(expected, abs=1e-4)
    assert (low > 0 or high < 0) == (counts.verdict != "inconclusive")


@pytest.mark.parametrize("cost", ["1200;1.5", "1,200;1.5", "1.200;1,5", "１２００;１．５"])
def test_costs_as_people_write_them(bot, cost):
    candidate = table("id;verdict;tokens;seconds", row="{n};{v};" + cost)
    assert "| 1,200 | 1.50 |" in score(bot, baseline=BASELINE, candidate=candidate)["report"]


def test_several_arms_and_models_with_their_costs(bot):
    right = {
        ("raw", "big"): 8,
        ("raw", "small"): 7,
        ("memory", "big"): 9,
        ("memory", "small"): 4,
        ("none", "big"): 1,
    }
    rows = [
        {
            "id": n,
            "arm": arm,
            "model": model,
            "correct": n < k,
            "tokens": 100 * k,
            "llm_calls": 2,
            "latency_ms": 1500,
        }
        for (arm, model), k in right.items()
        for n in range(10)
    ]
    result = score(bot, rows=rows)
    assert [(a["arm"], a["model"], a["net"]) for a in result["arms"]] == [
        ("memory", "big", 1),
        ("memory", "small", -3),
        ("none", "big", -7),
    ]
    assert "| memory | big → small | 90.0% → 40.0% | -50.0 |" in result["report"]
    assert "| raw (big) | 80.0% | 800 | 2.00 | 1.50 |" in result["report"]


def test_an_arm_with_no_model_of_its_own_is_compared_under_each(bot):
    runs = [("none", "big"), ("none", "small"), ("app", "")]
    rows = [{"id": 1, "arm": arm, "model": model, "correct": not model} for arm, model in runs]
    assert [(a["arm"], a["net"]) for a in score(bot, rows=rows)["arms"]] == [("app", 1)] * 2


@pytest.mark.parametrize("language", ["en", "ja", "zh"])
def test_users_text_stays_text(bot, language):
    hostile = "=cmd() <script>alert(1)</script> | ![x](http://x/y)\n# {n}"
    rows = [
        {"id": 1, "arm": arm, "question": hostile, "group": hostile, "ok": arm == "raw"}
        for arm in ("raw", hostile)
    ]
    result = score(bot, rows=rows, language=language)
    page = result.files["tax-report.html"].decode()
    assert not re.search(r"<script|(?<!\\)\]\(|\n# ", result["report"])
    assert "&lt;script&gt;alert(1)" in page
    assert not re.search(r"<script|<link|<img|@import", page)
    _, row = csv.reader(io.StringIO(result.files["tax-questions.csv"].decode("utf-8-sig")))
    assert (row[1], row[7]) == (f"'{hostile}", "tax" if language == "en" else "税")


@pytest.mark.parametrize(
    "outcomes", [(50, 12, 6, 32), (10, 9, 1, 0), (170, 15, 15, 0), (3, 1, 3, 3)]
)
def test_the_questions_needed_show_the_gap_about_four_times_in_five(outcomes):
    seen = Counts(*outcomes)
    differ, gap = (seen.benefit + seen.tax) / seen.n, max(abs(seen.net) / seen.n, 0.05)

    def power(questions):
        """Of the exact test, over every number of questions on which the runs may differ."""
        differing = np.arange(questions + 1)
        most_losses = binom.ppf(0.025, differing, 0.5) - 1
        shown = binom.cdf(most_losses, differing, (differ - gap) / (2 * differ))
        return binom.pmf(differing, questions, differ) @ shown

    assert power(seen.questions_needed) >= 0.8 > power(int(0.9 * seen.questions_needed) - 10)


def test_the_tool_gives_the_questions_needed_for_its_own_counts(bot):
    # By hand: (1.96·√0.18 + 0.8416·√(0.18 − 0.06²))² / 0.06² + 2 / 0.06 = 423.4.
    assert score(bot, rows=rebuilt(50, 12, 6, 32))["questions_needed"] == 430


def test_questions_that_share_a_user_count_for_less(bot):
    nets = [10, 10, 10, -10, 0, 0]  # each user's ten questions all go one way

    def sheet(column):
        rows = (
            f"{u}-{n},u{u},{int(net < 0)},{int(net > 0)}\n"
            for u, net in enumerate(nets)
            for n in range(10)
        )
        return f"id,{column},baseline,candidate\n" + "".join(rows)

    alone, shared = (score(bot, rows=sheet(column)) for column in ("note", "user"))
    by_user = ttest_1samp([10 * net for net in nets], 0)
    assert (alone["verdict"], shared["verdict"]) == ("helps", "inconclusive")
    assert shared["p_value"] == pytest.approx(by_user.pvalue, abs=1e-4)
    assert shared["net_interval"][0] == pytest.approx(by_user.confidence_interval().low, abs=0.02)
    assert shared["questions_needed"] > 5 * alone["questions_needed"]


def test_a_benchmarks_own_verdicts_pair_by_id(bot):
    def judged(verdicts):
        rows = [
            {
                "question_id": f"{n}e4_abs",
                "hypothesis": "1",
                "autoeval_label": {"model": "m", "label": bool(v)},
            }
            for n, v in enumerate(verdicts)
        ]
        return "\n".join(map(json.dumps, rows)).encode()

    assert (
        counts(score(bot, baseline=judged([1, 1, 0, 0, 0, 1, 1]), candidate=judged(VERDICTS)))
        == EXPECTED
    )


def test_a_benchmarks_repeated_questions_pair_within_their_conversation(bot):
    def graded(**scores):
        row = {"question": "Where?", "answer": "Oslo", "category": "2", "f1_score": 1.0}
        return json.dumps({chat: [row | {"llm_score": v}] for chat, v in scores.items()})

    assert counts(score(bot, baseline=graded(a=1, b=0), candidate=graded(b=0, a=1))) == (1, 0, 0, 1)


def test_accuracies_and_net_follow_from_the_counts(bot):
    result = score(bot, rows=rebuilt(11, 2, 5, 2))
    names = ("n", "net", "baseline_accuracy", "candidate_accuracy")
    assert [result[name] for name in names] == [20, -3, 80, 65]


def test_group_names_that_differ_only_in_form_are_one_group(bot):
    names = ["Café", "café", "Cafe\u0301.", "Ｃａｆé", "Café", "日付。", "日付"]
    candidate = "id,ok,group\n" + "".join(f"{n},1,{name}\n" for n, name in enumerate(names, 1))
    groups = score(bot, baseline=BASELINE, candidate=candidate)["groups"]
    assert [(group["group"], group["n"]) for group in groups] == [("Café", 5), ("日付。", 2)]


@pytest.mark.parametrize("shape", ["lines", "one value"])
def test_an_upload_as_large_as_the_first_release_took_is_scored(bot, shape):
    rows = [
        {"id": n, "arm": arm, "correct": n % 4 > wrong, "answer": "tea " * 10_000}
        for n in range(400)
        for wrong, arm in enumerate(("baseline", "candidate"))
    ]
    text = "\n".join(map(json.dumps, rows)) if shape == "lines" else json.dumps({"rows": rows})
    assert len(text) > 30 * 2**20
    assert counts(score(bot, rows=text.encode())) == (200, 0, 100, 100)
