"""The shipped evaluation flows, as a builder uses them."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
import yaml

from ledger_cli.flow.chat import Chat
from ledger_cli.host.models import selector
from ledger_cli.plugin_files import EXAMPLES, FLOWS, load_yaml
from memory_ledger import Memory
from memory_ledger.api.trials import KEPT_HOURS, unfinished_work
from tests.evaluation.trials import (
    BARE_HISTORY,
    DIFY_LOG,
    HISTORY,
    QUESTIONS,
    READER,
    reads_everything,
    rows_of,
    trial,
)
from tests.support.bot import RELEASED_FLOWS
from tests.support.models import EMBED, flat

TWO_ARMS = READER | {"arms": "raw,both"}


def chat(host, flow, **inputs):
    return Chat(host, FLOWS / f"{flow}.yml", "builder", inputs=inputs)


@pytest.fixture
def edited(host, tmp_path):
    """The flow, with settings changed in the nodes named."""

    def open_chat(chat_id="chat-1", **changes):
        flow = load_yaml((FLOWS / "tax-evaluation.yml").read_text("utf-8"))
        for node in flow["workflow"]["graph"]["nodes"]:
            for name, value in changes.get(node["id"], {}).items():
                node["data"]["tool_configurations"][name] = {"type": "constant", "value": value}
        (path := tmp_path / "flow.yml").write_text(yaml.safe_dump(flow))
        inputs = {"history": HISTORY, "questions_file": host.upload("q.csv", QUESTIONS.encode())}
        return Chat(host, path, "builder", inputs=inputs, conversation_id=chat_id)

    host.models.replies["reader"] = reads_everything
    return open_chat


def calls(host):
    return sum(map(len, host.models.prompts.values()))


def test_a_dify_log_alone_ends_in_a_report_with_advice(host):
    upload = host.upload("log.csv", DIFY_LOG.read_bytes())
    log = chat(host, "tax-evaluation", history_file=upload).say("Run")
    assert log.answer.startswith("Read the file as Dify log (CSV): 6 users, 12 chats, 38 messages")
    assert "**Memory had something for " in log.answer
    assert (log.outputs["score"]["n"], log.outputs["score"]["verdict"]) == (19, "inconclusive")
    assert log.files.keys() == {"results.jsonl", "tax-report.html", "tax-questions.csv"}
    assert all(f"[{name}](" in log.answer for name in log.files)
    assert not re.search(b"cust-|Birch", host.storage.decoded())


@pytest.mark.parametrize(
    ("language", "encoding", "title"),
    [("ja", "cp932", "メモリ税レポート"), ("zh", "gbk", "记忆税报告")],
)
def test_excels_files_in_japanese_and_chinese(host, language, encoding, title):
    uploads = {
        f"{name}_file": host.upload(
            f"{name}.csv", (EXAMPLES / f"{name}.{language}.csv").read_text("utf-8").encode(encoding)
        )
        for name in ("history", "questions")
    }
    log = chat(host, f"tax-evaluation.{language}", **uploads).say("go")
    assert (log.outputs["score"]["n"], title in log.answer) == (6, True)
    assert not re.search(r"[a-z]{3,} [a-z]{3,}", log.answer)


def test_only_a_clear_yes_after_the_plan_starts_a_paid_run(host, edited):
    builder = edited(trial=READER)
    plan = builder.say("Run").answer
    assert re.search(r"48 paid model calls .* about 1 minute", plan)
    for message in ("plan only", "見積もり", "don't run", "Run?", "No, too expensive", "ok"):
        assert builder.say(message).answer == plan
    assert edited("another chat", trial=READER).say("Run").answer == plan
    dearer = edited(trial=READER | {"second_answer_model": selector("reader2")})
    assert ("96 paid" in dearer.say("Run").answer, calls(host)) == (True, 0)
    assert (builder.say(" run. ").outputs["score"]["n"], calls(host)) == (16, 48)


def test_an_embedding_model_is_paid_for_too(host, edited):
    builder = edited(trial=EMBED)
    assert ("may be charged" in builder.say("Run").answer, host.models.embedded) == (True, [])
    assert builder.say("はい").outputs["score"]["n"] == 16


def test_a_long_run_shows_progress_and_pays_for_nothing_twice(host, edited):
    host.models.replies["reader"] = lambda prompt: time.sleep(0.3) or reads_everything(prompt)
    builder = edited(trial=READER | EMBED, step1={"max_seconds": 1}, step2={"max_seconds": 1})
    builder.say("Run")
    answer = builder.say("Run").answer
    first, second = map(int, re.findall(r"(\d+) of 48 answers are done", answer))
    assert 0 < first < second < calls(host) == 48
    stored = [text for texts in host.models.embedded for text in texts if "kestrel" in text]
    assert len(stored) == len(set(stored)) > 0


def test_stop_keeps_the_finished_work(bot):
    bot.host.models.replies["reader"] = lambda prompt: time.sleep(0.3) or "Ravi"
    trial(bot, reply="Run", **TWO_ARMS)
    job = trial(bot, reply="Run", **TWO_ARMS)["job"]
    bot.call(
        "continue_trial", job=job, max_seconds=1, history=HISTORY
    )  # and Dify runs no further node
    done = calls(bot.host)
    plan = trial(bot.but(chat="chat-2"), reply="Run", **TWO_ARMS)
    assert f"{done} of 32 answers are done" in plan["summary"]
    assert f"So far it has made {done} paid calls" in plan["summary"]
    assert plan["model_calls"] == 32 - done < 32
    assert trial(bot.but(end_user="another"), reply="Run", **TWO_ARMS)["model_calls"] == 32


def test_run_straight_after_stop_waits_for_the_stopped_step(bot):
    has_begun = Event()
    bot.host.models.replies["reader"] = lambda _: has_begun.set() or time.sleep(0.5) or "Ravi"
    plan = trial(bot, reply="Run", **TWO_ARMS)
    stopped = trial(bot, reply="Run", **TWO_ARMS)["job"]
    with ThreadPoolExecutor() as dify:
        dify.submit(bot.call, "continue_trial", job=stopped, max_seconds=2, history=HISTORY)
        has_begun.wait()
        job = trial(bot, reply="Run", **TWO_ARMS)["job"]
        job = bot.call("continue_trial", job=job, history=HISTORY)["job"]
    result = bot.call("continue_trial", job=job, history=HISTORY, hand_over=True)
    assert calls(bot.host) == plan["model_calls"] == 32
    assert "| Total | 32 |" in bot.call("score_tax", rows=result["rows"])["report"]
    late = bot.call("continue_trial", job=stopped, history=HISTORY)["job"]
    assert ("has been erased" in late, calls(bot.host)) == (True, 32)


def test_what_is_forgotten_during_a_step_is_not_kept_or_reported(bot):
    bot.say("My locker code is 4417", "Noted.")
    bot.but(chat="chat-2").say("Which locker is mine?", "The blue one.")
    given = {"app": {"app_id": "app-1"}, "reply": "Run", **READER}
    has_begun, is_forgotten = Event(), Event()
    bot.host.models.replies["reader"] = lambda _: has_begun.set() or (is_forgotten.wait() and "TIE")
    job = [bot.call("run_trial", **given)["job"] for _ in range(2)][-1]
    with ThreadPoolExecutor() as dify:
        step = dify.submit(bot.call, "continue_trial", job=job)
        has_begun.wait()
        bot.call("forget", query="locker code 4417")
        bot.but(chat="chat-3").call("run_trial", **given)  # so there is kept work again
        is_forgotten.set()
    assert b"4417" not in bot.host.storage.decoded()
    result = bot.call("continue_trial", job=step.result()["job"], hand_over=True)
    assert (result["status"], "has been erased" in result["summary"]) == ("partial", True)


def test_the_steps_do_what_was_planned_and_nothing_else(bot):
    bot.host.models.replies["reader"] = "Ravi"
    earlier = trial(bot, **TWO_ARMS)["rows"]
    given = {"questions": QUESTIONS + "q17,,Who approves?,Ravi,", "previous": earlier, **TWO_ARMS}
    assert trial(bot, reply="Run", **given)["model_calls"] == 2
    job = trial(bot, reply="Run", **given)["job"]
    assert "planned with" in bot.refused("continue_trial", job=job, history=BARE_HISTORY)
    job = bot.call("continue_trial", job=job, history=HISTORY)["job"]
    result = bot.call("continue_trial", job=job, history=HISTORY, hand_over=True)
    assert (result["status"], len(rows_of(result)), calls(bot.host)) == ("complete", 34, 34)


def test_after_an_outage_run_continues(host, edited):
    host.models.broken.add("reader")
    builder = edited(trial=READER)
    builder.say("Run")
    log = builder.say("Run")
    assert ("answering model local/reader failed" in log.answer, "score" in log.outputs) == (
        True,
        False,
    )
    host.models.broken.clear()
    assert (builder.say("Run").outputs["score"]["n"], calls(host)) == (16, 48)


@pytest.mark.parametrize(("hours", "is_kept"), [(KEPT_HOURS - 1, True), (KEPT_HOURS + 1, False)])
def test_any_chat_erases_unfinished_work_that_has_expired(tmp_path, hours, is_kept):
    then = int(time.time()) - 3600 * hours
    with Memory.open(tmp_path / "memory.db", namespace=f"expiry-{hours}") as memory:
        work = unfinished_work(memory, "job")
        work.add([{"question": "My locker code?"}], ["ravi"], then)
        memory.user("mina").remember("Hello")
        assert bool(work.rows(then)) == is_kept


@pytest.mark.parametrize(
    ("flow", "inputs", "opening"),
    [
        ("tax-evaluation", {}, "“Chat log”: is empty. If your bot already uses"),
        ("tax-evaluation.ja", {}, "「会話ログ」：空欄です"),
        ("tax-evaluation", {"history": "content,time\nHi,01/02/2024"}, "“Chat log”, row 2: cannot"),
        ("score-results", {}, "“Baseline results”: is empty"),
        ("score-results", {"baseline": "id,correct\n1,1"}, "“Results with memory”: is empty"),
        (
            "score-results.zh",
            {"baseline": "id,ok\n1,1", "candidate": "id,x\n1,hm"},
            "“有记忆的结果”：无法确定",
        ),
    ],
    ids=range(6),
)
def test_a_mistake_is_answered_in_the_forms_own_words(host, flow, inputs, opening):
    answer = chat(host, flow, **inputs).say("Run").answer
    assert answer.startswith(opening)
    assert not re.search(r"rows|candidate|verdict.?_key|user.?_id|`", answer)


@pytest.mark.parametrize(
    ("arms", "models", "shown"),
    [
        ("", {}, "Memory had something for"),
        ("index_thin,index_split", {}, "| index\\_split |"),
        ("index_thin,index_split", READER, "### Memory layouts"),
        ("raw,raw2", READER, "raw recall in two rounds"),
    ],
    ids=["as it came", "indexes", "indexes with a model", "second round"],
)
def test_the_released_flow_still_takes_a_log_alone(host, tmp_path, arms, models, shown):
    said = "Ravi from the platform team approves every firewall change."
    written = json.dumps([{"question": "Who approves?", "answer": "Ravi", "evidence": said}])
    host.models.replies["reader"] = lambda p: (
        written if "<chats>" in flat(p) else reads_everything(p)
    )
    flow = load_yaml((RELEASED_FLOWS / "tax-evaluation.yml").read_text("utf-8"))
    flow["workflow"]["environment_variables"][0]["value"] = arms
    settings = next(n for n in flow["workflow"]["graph"]["nodes"] if n["id"] == "trial")["data"]
    settings["tool_configurations"] |= {
        k: {"type": "constant", "value": v} for k, v in models.items()
    }
    (path := tmp_path / "flow.yml").write_text(yaml.safe_dump(flow))
    builder = Chat(host, path, "builder", inputs={"history": HISTORY})
    log = [builder.say("Run") for _ in range(1 + bool(models))][-1]
    assert (shown in log.answer, "questions.csv" in log.files) == (True, bool(models))


def test_the_scoring_flow(host):
    upload = host.upload("with.csv", b"id,ok\n1,0\n2,1\n")
    log = chat(host, "score-results", baseline="id,ok\n1,1\n2,1\n", candidate_file=upload).say(
        "Run"
    )
    assert "| 1 | 0 | 1 | 0 |" in log.answer
    assert "[tax-questions.csv](" in log.answer


@pytest.mark.parametrize("fields", [["baseline"], ["candidate"], ["baseline", "candidate"]])
def test_the_scoring_flow_takes_a_trials_own_results(bot, fields):
    result = trial(bot, arms="raw,memory")
    upload = bot.host.upload("results.jsonl", result.files["results.jsonl"])
    log = chat(bot.host, "score-results", **{f"{name}_file": upload for name in fields}).say("Run")
    assert log.outputs["score"]["report"] == bot.call("score_tax", rows=result["rows"])["report"]
