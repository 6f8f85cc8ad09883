"""The command line's own errors and warnings."""

import re
import socket

import pytest

from authoring.generate import ROOT
from ledger_cli.cli import main
from ledger_cli.plugin_files import FLOWS
from memory_ledger.base.messages import texts_of
from tests import test_texts
from tests.readers.test_history_formats import lines
from tests.support.postgres import free_port
from tests.support.web import openai_endpoint

SOURCE = "".join(path.read_text("utf-8") for path in ROOT.glob("ledger_cli/**/*.py"))


@pytest.fixture(autouse=True)
def _store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MEMORY_LEDGER_STORE", str(tmp_path / "store.db"))


def test_every_key_has_a_text_in_each_language():
    test_texts.test_every_text_is_in_each_language_with_the_same_values("cli")
    rules = re.findall(r"title: (\w+)", (ROOT / "ledger_cli/packaging/rules.yaml").read_text())
    used = {*re.findall(r'"cli\.([\w.]+)"', SOURCE), *(f"rule.{rule}" for rule in rules)}
    assert used - texts_of("cli").keys() == set()


@pytest.mark.parametrize(
    ("spoken", "words"),
    [
        ("ja_JP", "エラー：`gone.csv`：読み込めません"),
        ("Chinese (Simplified)_China", "错误：`gone.csv`：无法读取"),
        ("C.UTF-8", "error: `gone.csv`: cannot be read"),
    ],
)
def test_an_error_is_in_the_terminals_language(monkeypatch, capsys, spoken, words):
    monkeypatch.setattr("locale.setlocale", lambda _category: spoken)
    assert main(["import", "gone.csv"]) == 2
    assert capsys.readouterr().err.startswith(words)


def test_at_a_terminal_strangers_chats_are_merged_only_when_a_user_is_named(
    tmp_path, monkeypatch, capsys
):
    row = {"query": "Q", "answer": "A", "inputs": {}}
    log = lines(*(row | {"conversation_id": n, "message_id": n} for n in "ab"))
    (tmp_path / "log.jsonl").write_text(log)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    assert main(["import", "log.jsonl"]) == 2
    assert "“--user”: is needed. This file does not say who" in capsys.readouterr().err
    assert main(["import", "log.jsonl", "--user", "mina"]) == 0
    assert "Saved 4 new" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["recall"], "エラー：次の引数が必要です：query"),
        (["recall", "tea", "--max-chars", "0"], "1 以上の整数"),
        (["recall", "tea", "--sources", "all"], "'all' は選べません"),
        (["recall", "tea", "--user"], "引数 --user：値を1つ指定してください"),
        (["forget", "tea", "--everything"], "同時には使えません"),
        (["users", "--colour"], "不明な引数です：--colour"),
    ],
)
def test_a_mistyped_command_is_explained_in_it_too(monkeypatch, capsys, arguments, words):
    monkeypatch.setattr("locale.setlocale", lambda _category: "ja_JP")
    with pytest.raises(SystemExit):
        main(arguments)
    assert words in capsys.readouterr().err


def test_the_limit_on_a_user_can_be_set_as_in_the_plugin(monkeypatch, capsys):
    monkeypatch.setenv("MEMORY_LEDGER_USER_LIMIT_MB", "0")
    assert main(["users"]) == 2
    assert "MEMORY_LEDGER_USER_LIMIT_MB" in capsys.readouterr().err


def test_a_flow_with_a_broken_node_is_bad_input(tmp_path, capsys):
    flow = (FLOWS / "memory-chatbot.yml").read_text("utf-8").replace("prompt_template:", "typo:")
    (tmp_path / "flow.yml").write_text(flow, "utf-8")
    model = ["--model", "any", "--base-url", "http://127.0.0.1:9"]
    assert main(["chat", "Hello", "--flow", "flow.yml", *model]) == 2
    assert "is not a Dify chatflow export" in capsys.readouterr().err


CLOSED = ["--model", "any", "--base-url", f"http://127.0.0.1:{free_port()}"]


@pytest.fixture
def japanese(monkeypatch):
    monkeypatch.setattr("locale.setlocale", lambda _category: "ja_JP")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chat", "Hello", *CLOSED], "に接続できませんでした"),
        (["package", "--out", "empty"], "エラー：empty/flows を使えません"),
        (["tax", "empty"], "エラー：`empty`：中身が空です"),
        (["eval", "--arms-file", "arms.yaml"], "エラー：`arms.yaml`、方式 raw：組み込み"),
    ],
    ids=["model", "folder", "tax", "arms"],
)
def test_so_is_what_fails_on_the_way(japanese, tmp_path, capsys, arguments, words):
    (tmp_path / "empty").touch()
    (tmp_path / "arms.yaml").write_text("raw: {}")
    assert main(arguments) != 0
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("sound", "broken", "words"),
    [
        ("tool_name: recall", "tool_name: guess", "：Memory Ledger に guess というツールは"),
        (
            "mixed\n            value: '{{#env.timezone#}}'",
            "variable\n            value: [env, zone]",
            "：変数 env.zone がありません",
        ),
        ("value: UTC", "value: Mars", "「タイムゾーン」"),
    ],
    ids=["tool", "variable", "setting"],
)
def test_and_what_fails_in_a_flow(japanese, tmp_path, capsys, sound, broken, words):
    flow = (FLOWS / "raw-recall-only.yml").read_text("utf-8")
    (tmp_path / "flow.yml").write_text(flow.replace(sound, broken), "utf-8")
    with openai_endpoint(lambda _: "Hi") as url:
        main(["chat", "Hello", "--flow", "flow.yml", "--model", "any", "--base-url", url])
    assert words in (said := capsys.readouterr().err)
    assert "Failed" not in said


def test_and_a_port_that_is_taken(japanese, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["console", "--port", str(taken.getsockname()[1])]) == 1
    assert "別の --port" in capsys.readouterr().err
