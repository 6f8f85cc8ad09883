"""Dify's import checks almost nothing, so every flow is checked here."""

import json
import re
import uuid

import pytest
from graphon import dsl

from authoring.generate import ROOT, generated_files
from ledger_cli.flow.nodes import NODE_CLASSES
from ledger_cli.plugin_files import FLOWS, load_yaml, tool_declarations

SYSTEM = {"user_id", "app_id", "workflow_run_id"}
OF_A_CHAT = {"query", "conversation_id", "dialogue_count", "files"}
OUTPUTS = {"llm": {"text"}, "agent": {"text"}, "knowledge-retrieval": {"result"}}
TEMPLATE = re.compile(r"\{\{#(.*?)#\}\}")


@pytest.fixture(params=sorted(FLOWS.glob("*.yml")), ids=lambda path: path.name)
def flow(request):
    return load_yaml(request.param.read_text("utf-8"))


def nodes_of(flow):
    nodes = flow["workflow"]["graph"]["nodes"]
    return {node["id"]: node["data"] for node in nodes if node["type"] != "custom-note"}


def is_chat(flow):
    return flow["app"]["mode"] == "advanced-chat"


def test_generated_files_are_current():
    files = generated_files()
    stale = [path for path, content in files.items() if (ROOT / path).read_text("utf-8") != content]
    on_disk = [*ROOT.glob("flows/*"), *ROOT.glob("tools/*.yaml")]
    assert not stale, "run `make generate`"
    assert {path.relative_to(ROOT).as_posix() for path in on_disk} <= files.keys()


def test_nodes_fit_graphons_models(flow):
    nodes = nodes_of(flow)
    for data in nodes.values():
        if data["type"] not in ("agent", "knowledge-retrieval", "trigger-schedule"):
            NODE_CLASSES[data["type"]].validate_node_data(data)
    assert all(re.fullmatch(r"\w{1,50}", node_id, re.ASCII) for node_id in nodes)
    assert dsl.inspect(json.dumps(flow)).load_status != "failed"


def test_only_the_agent_flow_has_a_dependency(flow):
    needed = [
        d["plugin_unique_identifier"] for d in nodes_of(flow).values() if "agent_parameters" in d
    ]
    assert [
        d["value"]["marketplace_plugin_unique_identifier"] for d in flow["dependencies"]
    ] == needed


def test_tool_nodes_fit_the_tool_declarations(flow):
    for data in (data for data in nodes_of(flow).values() if data["type"] == "tool"):
        declaration = tool_declarations()[data["tool_name"]]
        declared = {p["name"]: p for p in declaration["parameters"]}
        given = data["tool_parameters"] | data["tool_configurations"]
        assert {declared[name]["form"] for name in data["tool_parameters"]} <= {"llm"}
        assert {declared[name]["form"] for name in data["tool_configurations"]} <= {"form"}
        assert {name for name, p in declared.items() if p["required"]} <= given.keys()
        for name, entry in given.items():
            if entry["type"] == "constant" and "options" in declared[name]:
                assert entry["value"] in [option["value"] for option in declared[name]["options"]]
        chosen = [given.get(name, {}).get("value", "") for name in ("user_id", "namespace")]
        on_recall = ["{{#sys.user_id#}}", "{{#env.memory_namespace#}}"]
        assert chosen == (on_recall if data["tool_name"] == "recall" else ["", ""])
        # Opening a node fills in an empty section, and blanks a text that is bound as a variable.
        assert all(
            any(declared[name]["form"] == p["form"] for name in given) for p in declared.values()
        )
        assert all(
            entry["type"] == "mixed"
            for name, entry in given.items()
            if declared[name]["type"] == "string"
        )
        assert (data["provider_type"], data["tool_node_version"]) == ("builtin", "2")


def references(value, key=""):
    if isinstance(value, str):
        yield from (tuple(name.split(".")[:2]) for name in TEMPLATE.findall(value))
    elif isinstance(value, dict):
        if "variable" in (value.get("type"), value.get("input_type")):
            yield tuple(value["value"])
        for name, item in value.items():
            yield from references(item, name)
    elif isinstance(value, list) and value and key.endswith("selector"):
        yield tuple(value)
    elif isinstance(value, list):
        for item in value:
            yield from references(item)


def outputs_even_on_failure(data):
    if data.get("error_strategy"):
        return {default["key"] for default in data["default_value"]}
    if data["type"] == "tool":
        return {
            "text",
            "files",
            *tool_declarations()[data["tool_name"]]["output_schema"]["properties"],
        }
    return OUTPUTS.get(data["type"]) or {v["variable"] for v in data.get("variables", ())}


def test_every_reference_is_to_something_that_exists_by_then(flow):
    workflow, nodes = flow["workflow"], nodes_of(flow)
    declared = workflow["environment_variables"] + workflow["conversation_variables"]
    system = SYSTEM | OF_A_CHAT if is_chat(flow) else SYSTEM
    always = {("sys", name) for name in system} | {tuple(v["selector"]) for v in declared}
    assert len({uuid.UUID(variable["id"]) for variable in declared}) == len(declared)

    def available(node_id):
        parents = [
            edge["source"] for edge in workflow["graph"]["edges"] if edge["target"] == node_id
        ]
        assert parents or nodes[node_id]["type"] in ("start", "trigger-schedule")
        by_path = [
            available(p) | {(p, out) for out in outputs_even_on_failure(nodes[p])} for p in parents
        ]
        # A node waits for all of its parents: these flows rejoin only parallel branches.
        return set.union(*by_path) if parents else always

    # core-memory-only reads these behind its test of `status`, which a failed merge does not pass.
    guarded = {("merge", "core_memory"), ("merge", "history")}
    for node_id, data in nodes.items():
        assert set(references(data)) <= available(node_id) | (
            guarded if node_id == "mirror" else set()
        )


def test_nothing_runs_beside_a_variable_assigner(flow):
    """It copies all variables, and fails the run if another node adds one meanwhile."""
    nodes, edges = nodes_of(flow), flow["workflow"]["graph"]["edges"]

    def before(node_id):
        parents = {edge["source"] for edge in edges if edge["target"] == node_id}
        return parents.union(*map(before, parents))

    for assigner in (i for i, data in nodes.items() if data["type"] == "assigner"):
        in_line = {assigner} | before(assigner) | {i for i in nodes if assigner in before(i)}
        leaving = [e for e in edges if e["source"] in before(assigner)]
        forks = {nodes[e["source"]]["type"] for e in leaving if e["target"] not in in_line}
        assert forks <= {"if-else"}


def test_the_canvas_is_tidy_and_welcoming(flow):
    workflow = flow["workflow"]
    boxes = [(*n["position"].values(), n["width"], n["height"]) for n in workflow["graph"]["nodes"]]
    for index, (x, y, width, height) in enumerate(boxes):
        for x2, y2, width2, height2 in boxes[:index]:
            assert x >= x2 + width2 or x2 >= x + width or y >= y2 + height2 or y2 >= y + height
    notes = [n["data"]["text"] for n in workflow["graph"]["nodes"] if n["type"] == "custom-note"]
    assert notes
    assert all(json.loads(note)["root"]["children"] for note in notes)
    if is_chat(flow):
        assert workflow["features"]["opening_statement"]
        assert workflow["features"]["suggested_questions"]


def test_no_model_is_given_a_setting_that_it_may_refuse(flow):
    models = [data["model"] for data in nodes_of(flow).values() if data["type"] == "llm"]
    assert not any(model["completion_params"] for model in models)


def localised_texts(value):
    if isinstance(value, dict) and "en_US" in value:
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from localised_texts(item)


def test_every_label_is_in_three_languages():
    files = [
        load_yaml((ROOT / p).read_text("utf-8"))
        for p in ("manifest.yaml", "provider/memory_ledger.yaml")
    ]
    texts = list(localised_texts([*files, *tool_declarations().values()]))
    assert len(texts) > 200
    assert all(
        text.keys() == {"en_US", "ja_JP", "zh_Hans"} and all(text.values()) for text in texts
    )


def test_no_model_is_asked_whose_memory_or_to_erase_or_import():
    for name, tool in tool_declarations().items():
        open_to_models = {p["name"] for p in tool["parameters"] if p["form"] == "llm"}
        assert not open_to_models & {
            "user_id",
            "namespace",
            "mem0_user_id",
            "retention_days",
        }
        assert not (open_to_models and name in ("forget", "manage_memory"))
        if name.startswith(("core_memory", "archival", "conversation")):
            assert {p["type"] for p in tool["parameters"]} == {"string"}


def test_no_parameter_has_a_type_that_breaks_the_editor():
    """It has no input for `any`, and crashes on the link that it puts beside the other two."""
    types = {p["type"] for tool in tool_declarations().values() for p in tool["parameters"]}
    assert not types & {"any", "array", "object"}


def test_every_help_fits_what_the_plugin_daemon_accepts():
    texts = localised_texts(list(tool_declarations().values()))
    assert max(len(each) for text in texts for each in text.values()) < 1024


def test_every_field_ends_its_help_with_an_example():
    words = {"en_US": "Example: ", "ja_JP": "例：", "zh_Hans": "示例："}
    provider = load_yaml((ROOT / "provider/memory_ledger.yaml").read_text("utf-8"))
    helps = {name: field["help"] for name, field in provider["credentials_for_provider"].items()}
    for name, tool in tool_declarations().items():
        helps |= {f"{name}.{p['name']}": p["human_description"] for p in tool["parameters"]}
    lacking = [
        (name, locale)
        for name, text in helps.items()
        for locale, word in words.items()
        if not text[locale].partition(word)[2]
    ]
    assert not lacking


def test_a_tools_node_bears_its_name_unless_it_is_one_of_several_jobs(flow):
    for data in (data for data in nodes_of(flow).values() if data["type"] == "tool"):
        if data["tool_name"] not in ("manage_memory", "run_trial", "continue_trial"):
            label = tool_declarations()[data["tool_name"]]["identity"]["label"]
            assert data["title"] in label.values()


def test_preview_shows_the_notices_of_every_node_that_has_them(flow):
    nodes = nodes_of(flow)
    shown = set(references([data for data in nodes.values() if data["type"] == "answer"]))
    for node_id, data in nodes.items():
        if data["type"] == "tool":
            outputs = tool_declarations()[data["tool_name"]]["output_schema"]["properties"]
            assert {(node_id, name) for name in outputs.keys() & {"notice", "receipt"}} <= shown
