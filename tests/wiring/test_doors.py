"""The four ways to add memory: the tool, the shipped flow, the console and the command line."""

import json

import pytest
import yaml

from ledger_cli.cli import main
from ledger_cli.host.plugin import Caller
from ledger_cli.packaging import archive
from memory_ledger.base import plugin_files
from memory_ledger.wiring import package
from tests.support.postgres import free_port
from tests.support.talk import new_chat
from tests.wiring.conftest import KEY, added, nodes_in

BUILDER = Caller("tools", "", "builder")


def test_the_tool_returns_a_file_and_keeps_nothing_of_it(host, file):
    result = host.call("add_memory", {"dsl_file": host.upload("bot.yml", file)}, BUILDER)
    assert result.files == {"Help-desk-with-memory.yml": added(file).file}
    assert KEY.encode() in added(file).file
    assert result["status"] == "changed"
    assert "&lt;b&gt;\\[a\\](x)" in result["report"]
    assert KEY not in json.dumps([result.outputs, result.text, result.json])
    assert not [call for call in host.storage.calls if call[0] == "set"]


def test_the_tool_takes_the_builders_choices(host, file):
    model = {"provider": "acme/llm/llm", "model": "small"}
    given = {"dsl_file": host.upload("bot.yml", file), "manager_model": model, "language": "zh"}
    result = host.call("add_memory", given, BUILDER)
    same = added(file, manager_model=tuple(model.values()), language="zh")
    assert list(result.files.values()) == [same.file]
    assert "更改内容" in result["report"]


def test_the_tool_says_why_it_cannot_use_a_file(host, file):
    unreachable = host.upload("bot.yml", file) | {"url": f"http://127.0.0.1:{free_port()}/"}
    for given, cause in (
        (host.upload("notes.yml", b"a: b"), "“DSL file”: is not a Dify app's DSL file"),
        (None, "“DSL file”: is empty"),
        (unreachable, "Or upload it in the plugin's console"),
    ):
        result = host.call("add_memory", {"dsl_file": given}, BUILDER)
        assert (result["status"], result.files) == ("refused", {})
        assert cause in result["report"]


@pytest.mark.parametrize(
    ("flow", "said"), [("add-memory", "What changed"), ("add-memory.ja", "変更した点")]
)
def test_the_flow_hands_back_the_file_or_explains(host, file, flow, said):
    def run(content, **inputs):
        inputs["dsl_file"] = host.upload("bot.yml", content)
        return new_chat(host, flow, inputs=inputs).say("Run")

    log = run(file, manager=False)
    (result,) = log.files.values()
    assert said in log.answer
    assert "memory_recall" in nodes_in(result)
    assert b"manager_model" not in result
    statuses = [run(each).outputs["add"]["status"] for each in (file, result, b"a: b")]
    assert statuses == ["changed", "unchanged", "refused"]


def test_the_command_writes_the_file_and_checks_it(file, tmp_path, capsys):
    (given := tmp_path / "in.yml").write_bytes(file)
    result = tmp_path / "out.yml"
    assert main(["add-memory", str(given), "--check"]) == 1
    assert main(["add-memory", str(given), "--out", str(result)]) == 0
    assert main(["add-memory", str(result), "--check"]) == 0
    assert "Open the same app" in capsys.readouterr().out
    (dependency,) = yaml.safe_load(result.read_bytes())["dependencies"]
    built = archive.identifier(archive.package_files())
    assert dependency["value"] == {"plugin_unique_identifier": built}
    given.write_text("app: {mode: chat}")
    assert main(["add-memory", str(given), "--out", str(tmp_path / "none.yml")]) == 2
    assert "Switch to Workflow Orchestrate" in capsys.readouterr().out
    assert not (tmp_path / "none.yml").exists()


def test_nodes_are_of_the_package_that_dify_has(file):
    recall = nodes_in(added(file, plugin=f"acme/memory_ledger:1.0.0@{'a' * 64}").file)[
        "memory_recall"
    ]
    assert recall["data"]["provider_id"] == "acme/memory_ledger/memory_ledger"


def test_in_dify_the_plugins_folder_gives_its_checksum(tmp_path, monkeypatch):
    (folder := tmp_path / f"memory_ledger-9.9.9@{'b' * 64}").mkdir()
    (folder / "manifest.yaml").write_text("{author: acme, name: memory_ledger, version: 9.9.9}")
    monkeypatch.setattr(plugin_files, "PLUGIN_ROOT", folder)
    identifier = package.dependency()[1]["value"]["plugin_unique_identifier"]
    assert identifier == f"acme/memory_ledger:9.9.9@{'b' * 64}"
