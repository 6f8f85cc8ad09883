import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import psutil
import pytest

from ledger_cli.cli import main
from ledger_cli.plugin_files import EXAMPLES, load_yaml
from memory_ledger import Memory
from tests.support.postgres import free_port
from tests.support.web import event_stream, openai_endpoint, serving

HISTORY, QUESTIONS = EXAMPLES / "history.csv", EXAMPLES / "questions.csv"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MEMORY_LEDGER_STORE", str(tmp_path / "store.db"))

    def run(*arguments, code=0):
        assert main([*map(str, arguments), "--json"]) == code
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()][-1]

    return run


def test_the_demo_shows_what_it_promises():
    command = [sys.executable, "-m", "ledger_cli", "demo"]
    ascii_locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    shown = subprocess.check_output(command, env=ascii_locale).decode()
    assert "bot [recorded]" in shown
    assert "likes green tea; likes rock climbing" in shown
    assert "merge: rejected" in shown
    assert (
        "| user: I booked a hotel in Lisbon for the conference. The booking code is QX-4417."
        in shown
    )
    assert "user_role -astronaut +data analyst" in shown
    assert "Memory: forgot “likes green tea”." in shown
    assert "## Memory tax report" in shown


def test_import_recall_forget_and_export(run, tmp_path):
    assert run("import", HISTORY)["saved"] == 47
    assert run("import", HISTORY)["saved"] == 0
    assert "QX-4417" in run("recall", "booking code")["context"]
    assert run("forget", "QX-4417")["forgotten"] == 3  # the message, its answer and its fact
    assert run("recall", "QX-4417", code=3)["results"] == []
    (tmp_path / "export.json").write_text(json.dumps(run("export")), "utf-16")
    assert run("import", "export.json", "--user", "copy")["saved"] == 44
    assert run("users")["data"] == ["copy", "me"]


def test_a_users_memory_is_shown_and_managed(run, tmp_path, capsys):
    def printed(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    with Memory.open(tmp_path / "store.db") as memory:
        memory.user("me").remember("I keep bees.", facts=["Keeps bees"])
        memory.user("me").merge({"user_name": "Mina"})
    assert re.match(r"profile \(version 1\): .*Mina.*\n\S+  Keeps bees", printed("show"))
    assert re.match(r"v1  \S+\+09:00 .*Mina", printed("history", "--timezone", "Asia/Tokyo"))
    assert run("fork", "other")["data"]["copied"]
    assert "Mina" not in run("rollback", 0)["core_memory"]
    assert "Mina" in run("usage", "--namespace", "other")["core_memory"]
    assert printed("hidden") == "(none)\n"
    run("forget", "bees", "--mode", "hide")
    assert "I keep bees." in printed("hidden")
    assert "users: 1" in printed("sweep", "--retention-days", "30")
    (warning,) = run("users", "--namespace", "empty")["warnings"]
    assert "holds no memory" in warning


def test_a_user_is_paused_and_one_of_their_chats_forgotten(run, tmp_path):
    with Memory.open(tmp_path / "store.db") as memory:
        for chat in ("bees", "hens"):
            memory.user("me").remember(f"I keep {chat}.", chat=chat)
    assert run("pause")["data"] == {"paused": True}
    assert run("recall", "bees", code=3)["results"] == []
    assert run("resume")["data"] == {"paused": False}
    assert [i["text"] for i in run("forget", "--conversation", "bees")["items"]] == ["I keep bees."]


@pytest.mark.parametrize("command", ["sweep", "erase-due"])
def test_upkeep_applies_the_retention_that_the_bot_has_set(run, tmp_path, command):
    with Memory.open(tmp_path / "store.db") as memory:
        memory.user("active").recall("Hello.", retention_days=30)
        said = {"kind": "turn", "id": "a", "time": 1, "role": "user", "text": "Long ago."}
        memory.user("me").import_({"format": "memory-ledger", "version": 2, "records": [said]})
    assert run(command)["data"]["removed"] == 1


def test_chat_through_an_openai_compatible_endpoint(run, monkeypatch):
    def reply(body):
        return (
            '{"user_name": "花子"}'
            if body["model"] == "small"
            else f"知っています: {body['messages'][0]['content']}"
        )

    with openai_endpoint(reply) as url:
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        turn = run(
            "chat", "花子です", "/new", "Who am I?", "--model", "big", "--manager-model", "small"
        )
    assert '"user_name": "花子"' in turn["answer"]
    assert run("history")["data"][0]["diff"] == "user_name +花子"
    assert run("rollback", 0)["data"]["profile"] == {}


@pytest.mark.parametrize(
    ("arguments", "code", "complaint"),
    [
        (["import", "missing.csv"], 2, "cannot be read"),
        (["tax", HISTORY, QUESTIONS], 2, "no column of verdicts"),
        (["recall", "tea", "--store", HISTORY], 2, "`--store`"),
        (["chat", "Hi"], 2, "`--model`"),
        (["chat", "Hi", "--model", "m"], 2, "`--base-url`"),
        (
            ["chat", "Hi", "--model", "m", "--base-url", f"http://127.0.0.1:{free_port()}"],
            1,
            "could not be reached",
        ),
        (["package", "--author", "Dify Fans"], 2, "`--author`"),
        (["package", "--contact", "me\nauthor: x"], 2, "`--contact`"),
        (["chat", "Hi", "--model", "m", "--base-url", "http://127.0.0.1:port"], 1, "Invalid port"),
        (["eval"], 2, "give a history file"),
    ],
    ids=range(10),
)
def test_failures_have_an_exit_code_and_a_cause(run, arguments, code, complaint):
    assert complaint in run(*arguments, code=code)["error"]


def test_a_build_says_what_the_marketplace_would_miss(run):
    def missing(*options):
        return re.findall(r"Give (--\w+)", str(run("package", *options)["warnings"]))

    assert missing() == ["--repo", "--contact"]
    assert missing("--contact", "a@example.com", "--repo", "https://example.com/a") == ["--repo"]
    assert missing("--contact", "a@example.com", "--repo", "https://git.sr.ht/~a/ledger") == []
    with zipfile.ZipFile(next(Path("dist").glob("*.difypkg"))) as package:
        manifest = load_yaml(package.read("manifest.yaml").decode())
        assert manifest["contact"] == "a@example.com"
        assert f"Source: <{manifest['repo']}>" in package.read("README.md").decode()


def test_eval_resumes_after_a_kill(run, tmp_path):
    asked = []
    with openai_endpoint(lambda body: asked.append(body) or "Ravi") as url:
        command = ("eval", HISTORY, QUESTIONS, "--model", "m", "--base-url", url)
        assert (run(*command, "--dry-run")["model_calls"], asked) == (32, [])
        first = run(*command)
        results = tmp_path / "eval-results/results.jsonl"
        lines = results.read_text().splitlines(keepends=True)
        results.write_text("".join(lines[:20]) + lines[20][:30])
        second = run(*command)
    assert len(asked) == 32 + 12
    assert (first["n"], first["both_correct"]) == (second["n"], second["both_correct"]) == (16, 1)
    assert run("tax", results)["n"] == 16
    assert "another trial" in run("eval", HISTORY, QUESTIONS, "--max-chars", 500, code=2)["error"]


def test_eval_replays_a_log(run, tmp_path):
    (tmp_path / "prompt.txt").write_text("You sell furniture.")
    log, asked = HISTORY.with_name("support-log.csv"), []
    assert run("eval", log, "--price", "$1")["forecast"]["money_a_month"] > 0
    with openai_endpoint(lambda body: asked.append(body) or "TIE") as url:
        options = ("--replay", 3, "--instructions", "prompt.txt", "--out", "judged")
        judged = run("eval", log, *options, "--model", "m", "--base-url", url)
    assert (judged["both_correct"], len(asked), str(asked).count("You sell")) == (3, 12, 6)


def evaluate_arms(run, folder, arms, *options, code=0):
    (folder / "arms.yaml").write_text(json.dumps(arms))
    (folder / "q.csv").write_text("question,answer\nWhich port? $(touch pwned),8443\n")
    result = run("eval", "--questions", "q.csv", "--arms-file", "arms.yaml", *options, code=code)
    rows = map(json.loads, (folder / "eval-results/results.jsonl").read_text().splitlines())
    return result, {row["arm"]: row for row in rows if not row.get("canary")}


@pytest.mark.parametrize(
    ("arm", "complaint"),
    [
        ({"command": "true", "plnat": "x"}, "`plnat`"),
        ({"command": "true", "pass_env": "KEY"}, "`pass_env`"),
        ({"command": "true", "folder": "gone"}, "does not exist"),
        ({"app": "http://127.0.0.1:9", "key_env": "UNSET_KEY"}, "UNSET_KEY"),
        ({"setup": "true"}, "needs `app`"),
    ],
    ids=range(5),
)
def test_a_mistake_in_the_arms_file_is_named(run, tmp_path, arm, complaint):
    (tmp_path / "arms.yaml").write_text(json.dumps({"mine": arm}))
    assert complaint in run("eval", "--arms-file", "arms.yaml", code=2)["error"]


def test_help_shows_no_secret_from_the_environment(monkeypatch, capsys):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-private")
    monkeypatch.setenv("MEMORY_LEDGER_STORE", "postgresql://me:private@127.0.0.1/db")
    with pytest.raises(SystemExit):
        main(["eval", "--help"])
    shown = capsys.readouterr().out
    assert "(default: 180)" in shown
    assert "private" not in shown


def test_the_plan_does_not_call_an_outside_arm_free(capsys, tmp_path):
    (arms := tmp_path / "arms.yml").write_text("a: {command: 'true'}\nb: {command: 'true'}")
    main(["eval", "--questions", str(QUESTIONS), "--arms-file", str(arms), "--dry-run"])
    plan = capsys.readouterr().out
    assert ("may be charged for" in plan, "calls no language model" in plan) == (True, False)


def test_a_command_runs_in_a_copy_with_a_home_of_its_own(run, tmp_path):
    (tmp_path / "project").mkdir()
    (tmp_path / "project/notes").write_text("port 8443\n")
    agent = {
        "folder": "project",
        "setup": 'mv notes "$HOME/memory"',
        "plant": 'echo "$CANARY_FACT" >> "$HOME/memory"',
        "command": 'cat "$HOME/memory" -',
        "teardown": f"echo done >> {tmp_path}/torn-down",
    }
    result, rows = evaluate_arms(
        run, tmp_path, {"plain": {"command": "echo unknown"}, "agent": agent}
    )
    assert (result["benefit"], result["verdict"]) == (1, "inconclusive")
    assert rows["agent"]["response"] == "port 8443\nWhich port? $(touch pwned)"
    assert [path.name for path in (tmp_path / "project").iterdir()] == ["notes"]
    assert (tmp_path / "torn-down").read_text().count("done") == 2


def test_a_timeout_ends_the_whole_process_tree(run, tmp_path):
    daemon = f"(setsid sh -c 'echo $$ > {tmp_path}/pid; exec sleep 300' &); sleep 300"
    arms = {"stuck": {"command": daemon}, "deaf": {"command": "echo 8443", "plant": "true"}}
    result, rows = evaluate_arms(run, tmp_path, arms, "--timeout", 2, code=4)
    assert ("timeout" in rows["stuck"]["error"], result["n"], result["verdict"]) == (
        True,
        1,
        "invalid",
    )
    pid = int((tmp_path / "pid").read_text())
    assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


def test_a_published_dify_app_as_an_arm(run, tmp_path, monkeypatch):
    heard = {"mina": "port 8443"}

    def app(request):
        assert (request.path, request.headers["Authorization"]) == (
            "/v1/chat-messages",
            "Bearer app-key",
        )
        answer = heard.setdefault(request.body["user"], request.body["query"])
        end = {"event": "message_end", "metadata": {"usage": {"prompt_tokens": 70}}}
        return 200, event_stream({"event": "message", "answer": answer}, end)

    monkeypatch.setenv("DIFY_API_KEY", "app-key")
    with serving(app) as url:
        arms = {"bot": {"app": f"{url}/v1", "user": "mina", "canary": True}}
        result, rows = evaluate_arms(run, tmp_path, arms, "--arms", "none,bot")
    assert (result["benefit"], rows["bot"]["input_tokens"], len(heard)) == (1, 70, 2)
