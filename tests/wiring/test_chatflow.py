"""What add_memory does to a file, and what it says."""

import copy
import itertools

import jinja2
import pytest
import yaml

from ledger_cli.plugin_files import FLOWS
from memory_ledger import InputError
from memory_ledger.wiring.chatflow import Choices, check_wiring, model_named
from memory_ledger.wiring.graph import Graph
from tests.support.bot import RELEASED_FLOWS
from tests.support.chatflows import (
    EACH,
    INVALID,
    MODEL,
    PROVIDER,
    QUERY,
    SHAPES,
    Chatflow,
    answer,
    as_file,
    assign,
    classifier,
    code,
    llm,
    speaking,
    template,
    when,
)
from tests.wiring.conftest import added, keys, nodes_in, settings

each_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=list(SHAPES))
PLAIN = SHAPES["plain"]
STANDING, RELEVANT, PROMPT = (
    "{{#memory_recall." + name + "#}}" for name in ("standing", "relevant", "prompt")
)


def given(node):
    """One model's node, after memory was added."""
    bot = Chatflow("start a end", {"a": node, "end": answer("<a.text>")})
    return nodes_in(added(bot.file()).file)["a"]["data"]


def with_memory(bot):
    nodes = nodes_in(added(bot.file()).file)
    return {n for n in nodes if "memory_recall" in str(nodes[n]) and not n.startswith("memory_")}


@each_shape
def test_all_but_the_prompts_stays_as_it_was(shape):
    before, after = shape.document(), yaml.safe_load(added(shape.file()).file)
    old, new = (each["workflow"].pop("graph") for each in (before, after))
    for was, node in zip(old["nodes"], new["nodes"], strict=False):
        if was["data"]["type"] == "llm":
            for message in was["data"].pop("prompt_template"):
                assert message["text"] in str(node["data"]["prompt_template"])
            del node["data"]["prompt_template"]
            node["data"].get("memory", {}).pop("query_prompt_template", None)
        assert node == was
    was, now = (Graph({"graph": graph}) for graph in (old, new))
    for name, node in was.nodes.items():
        assert {n.id for n in node.before} <= {n.id for n in now.nodes[name].before}
    constants = after["workflow"]["environment_variables"]
    assert all(each["name"].startswith("memory_text") for each in constants)
    constants.clear()
    assert "/memory_ledger:" in str(after.pop("dependencies"))
    assert after == before


@each_shape
def test_new_nodes_overlap_nothing_and_read_only_what_the_editor_offers(shape):
    nodes = nodes_in(file := added(shape.file()).file)
    for one, other in itertools.combinations(nodes.values(), 2):
        left, right = sorted((one, other), key=lambda node: node["position"]["x"])
        top, bottom = sorted((one, other), key=lambda node: node["position"]["y"])
        assert (
            left["position"]["x"] + left["width"] < right["position"]["x"]
            or top["position"]["y"] + top["height"] < bottom["position"]["y"]
        )
    graph = Graph(yaml.safe_load(file)["workflow"])
    for node in graph.nodes.values():
        assert set(graph.read_by(node)) <= {each for each in node.before if each.kind != "answer"}


@each_shape
@pytest.mark.parametrize("choices", [{}, {"manager": False}, {"manager_model": ("", "small")}])
def test_a_second_run_changes_nothing(shape, choices):
    first = added(shape.file(), **choices)
    for again in (choices, {}):
        second = added(first.file, **again)
        assert (second.status, second.file, second.sections()) == ("unchanged", first.file, {})
    assert check_wiring(first.file, "file", Choices()).status == "sound"


@pytest.mark.parametrize(
    "path", sorted(RELEASED_FLOWS.glob("*[mr]e[mc]*.yml")), ids=lambda p: p.stem
)
def test_each_released_bot_is_upgraded_once(path):
    first = added(path.read_bytes())
    assert (first.status, first.lists["faults"]) == ("changed", [])
    assert "recall.prompt#" not in first.file.decode() or path.stem == "core-memory-only"
    assert added(first.file).status == "unchanged"


def test_an_upgrade_sets_things_once_and_keeps_the_blank_namespace():
    outcome = added((RELEASED_FLOWS / "memory-chatbot.yml").read_bytes(), namespace="other")
    names = ("namespace", "forget_grace_days")
    assert settings(outcome.file, "recall", *names) == ["{{#env.memory_namespace#}}", 7]
    assert settings(outcome.file, "merge", *names) == [None, None]
    assert keys(outcome, "doubts") == ["unnamed"]
    assert nodes_in(outcome.file)["answer"]["data"]["answer"].endswith("{{#merge.files#}}")


@pytest.mark.parametrize("path", sorted(FLOWS.glob("[mrt]e[am]*.yml")), ids=lambda p: p.stem)
def test_todays_flows_are_sound_and_keep_their_nodes(path):
    assert check_wiring(path.read_bytes(), "file", Choices()).sections() == {}
    assert nodes_in(added(path.read_bytes()).file) == nodes_in(path.read_bytes())


def test_only_models_that_the_user_reads_get_memory():
    bot = Chatflow(
        "start sort:faq rewrite judge fork:yes a styled one, fork:false b parse two,"
        "sort:order c save three",
        speaking("rewrite", "judge", "b", "c")
        | {"a": llm(("system", "{{#rewrite.text#}}")), "sort": classifier("faq", "order")}
        | {"fork": when("yes"), "styled": template("**{{ x }}**", x="a.text")}
        | {"parse": code("x", x="b.text"), "save": assign("conversation.last", "c.text")}
        | {"one": answer("<styled.output>"), "two": answer("<parse.result>")}
        | {"three": answer("<conversation.last>")},
        conversation={"last": ""},
    )
    assert with_memory(bot) == {"a", "b", "c"}
    indirect, left_alone = added(bot.file()).lines("doubts")
    assert indirect.startswith("The words of “b” reach")
    assert left_alone.startswith("Gave no memory to “rewrite”, “judge”,")


def test_an_extractor_behind_code_gets_none_where_a_model_answers():
    nodes = speaking("extract", "a") | {"parse": code("x", x="extract.text")}
    bot = Chatflow("start extract parse a end", nodes | {"end": answer("<parse.result> <a.text>")})
    assert with_memory(bot) == {"a"}


def test_a_model_in_an_iteration_gets_memory():
    nodes = {"each": EACH, "each/first": {"type": "iteration-start"}, "each/a": llm()}
    bot = Chatflow("start each end, first a", nodes | {"end": answer("<each.output>")})
    assert with_memory(bot) == {"a"}


@pytest.mark.parametrize(
    ("said", "stored", "doubt"),
    [("<a.text>", "{{#each.output#}}", "rounds"), ("<each.item>", None, "lost")],
)
def test_an_answer_in_an_iteration_is_stored_if_the_output_carries_it(said, stored, doubt):
    nodes = {"each": EACH, "each/first": {"type": "iteration-start"}, "each/a": llm()}
    outcome = added(Chatflow("start each, first a say", nodes | {"each/say": answer(said)}).file())
    assert settings(outcome.file, "memory_remember", "assistant_message") == [stored]
    assert doubt in keys(outcome, "doubts")


def test_with_chat_memory_the_system_text_stays_the_same_all_through_a_chat():
    node = llm(window=4)
    node["memory"]["query_prompt_template"] = f"Q: {QUERY}"
    file = added(Chatflow("start a end", {"a": node, "end": answer("<a.text>")}).file()).file
    data = nodes_in(file)["a"]["data"]
    assert data["prompt_template"][0]["text"] == f"You are a concierge.\n\n{STANDING}"
    assert data["memory"]["query_prompt_template"] == f"{RELEVANT}\n\nQ: {QUERY}"
    assert settings(file, "memory_recall", "recent_turns") == [4]


def test_a_jinja_prompt_takes_memory_as_a_variable():
    message = {
        "role": "system",
        "edition_type": "jinja2",
        "jinja2_text": "Hi {{ who }}",
        "text": "",
    }
    own = {"variable": "who", "value_selector": ["sys", "user_id"]}
    data = given(llm(message, prompt_config={"jinja2_variables": [own]}))
    declared = data["prompt_config"]["jinja2_variables"]
    values = {each["variable"]: ".".join(each["value_selector"]) for each in declared}
    rendered = jinja2.Template(data["prompt_template"][0]["jinja2_text"]).render(values)
    assert rendered == "Hi sys.user_id\n\nmemory_recall.standing"


def test_a_completion_prompt_still_ends_where_the_model_goes_on():
    text = f"Human: {QUERY}\nAI:"
    node = llm(memory=False) | {"prompt_template": {"text": text}}
    node["model"]["mode"] = "completion"
    assert given(node)["prompt_template"]["text"] == f"<memory>\n{PROMPT}\n</memory>\n\n{text}"
    outcome = added(Chatflow("start a end", {"a": node, "end": answer("<a.text>")}).file())
    assert keys(outcome, "doubts") == ["no_manager"]


def test_a_classic_agent_gets_memory_in_its_instruction_and_query():
    parameters = {
        "instruction": {"type": "constant", "value": "Book rooms."},
        "query": {"type": "variable", "value": ["sys", "query"]},
    }
    agent = {"type": "agent", "agent_parameters": parameters}
    values = [
        [each["value"] for each in given(node)["agent_parameters"].values()]
        for node in (agent, agent | {"memory": llm()["memory"]})
    ]
    assert values == [
        [f"Book rooms.\n\n{PROMPT}", ["sys", "query"]],
        [f"Book rooms.\n\n{STANDING}", f"{RELEVANT}\n\n{QUERY}"],
    ]


def test_the_newer_agent_gets_memory_in_pieces_that_it_does_not_cut():
    data = given({"type": "agent", "version": "2", "agent_job": {"workflow_prompt": "Book rooms."}})
    assert data["agent_task"] == data["agent_job"]["workflow_prompt"]
    assert data["agent_task"].startswith("Book rooms.\n\n")
    assert data["agent_task"].count("{{#memory_recall.pieces.p") == 8


def test_nodes_that_share_an_alias_are_changed_apart():
    document = Chatflow(
        "start b a end", speaking("a", "b") | {"end": answer("<a.text>")}
    ).document()
    a, b = (node["data"] for node in document["workflow"]["graph"]["nodes"][1:3])
    b["memory"] = a["memory"]
    assert b"*id001" in (file := as_file(document))
    assert nodes_in(added(file).file)["b"] == nodes_in(file)["b"]


def test_the_manager_is_the_bots_own_model_or_the_one_named_or_none():
    def manager(file):
        model = nodes_in(file)["memory_manager"]["data"]["model"]
        return model["provider"], model["name"]

    file = added(PLAIN.file()).file
    assert manager(file) == (PROVIDER, MODEL)
    assert manager(added(file, manager_model=model_named("Pro/x/y")).file) == (PROVIDER, "Pro/x/y")
    assert manager(added(file, manager_model=model_named("a/b/c/d/e")).file) == ("a/b/c", "d/e")
    assert b"manager_model" not in (file := added(PLAIN.file(), manager=False).file)
    assert "memory_manager" not in nodes_in(file)


def test_beside_an_assigner_the_manager_waits_for_the_answer():
    file = added(SHAPES["a branch after the answer"].file()).file
    assert "memory_manager" not in nodes_in(file)
    assert settings(file, "memory_remember", "manager_model")[0]["model"] == MODEL


def test_the_namespace_is_that_of_this_bot_and_no_other():
    def namespace(document):
        return settings(added(as_file(document)).file, "memory_recall", "namespace")[0]

    graph = (other := PLAIN.document())["workflow"]["graph"]
    graph["nodes"][0]["id"] = graph["edges"][0]["source"] = "1720358802844"
    assert namespace(PLAIN.document()).startswith("help-desk-")
    assert namespace(PLAIN.document()) == namespace(SHAPES["three answers"].document())
    assert namespace(PLAIN.document()) != namespace(other)


def test_after_an_edit_a_new_run_covers_the_new_branch():
    document = yaml.safe_load(added(SHAPES["branches that join"].file()).file)
    graph = document["workflow"]["graph"]
    graph["nodes"].append({"id": "bye", "data": answer("Bye!"), "position": {"x": 0, "y": 900}})
    graph["edges"].append({"source": "fork", "sourceHandle": "bye", "target": "bye"})
    assert keys(check_wiring(as_file(document), "file", Choices()), "faults") == ["may_not_run"]
    file = added(as_file(document)).file
    remembers = [node for node in nodes_in(file) if "remember" in node]
    stored = [settings(file, node, "assistant_message", "manager_model") for node in remembers]
    assert sorted(said for said, _ in stored) == ["Bye!", "{{#memory_answer.output#}}"]
    assert [manager["model"] for _, manager in stored] == [MODEL] * 2


def test_forty_branches_in_a_row_are_followed():
    nodes, paths = speaking("a"), ["start f0"]
    for n in range(40):
        nodes |= {f"f{n}": when("x"), f"say{n}": answer(f"Step {n}.")}
        paths += [f"f{n}:x say{n} f{n + 1}", f"f{n}:false f{n + 1}"]
    bot = Chatflow(
        ",".join([*paths, "f40 a end"]), nodes | {"f40": llm(), "end": answer("<a.text>")}
    )
    assert added(bot.file()).lists["faults"] == []


@pytest.mark.parametrize(
    ("title", "language", "zone", "said"),
    [
        ("Reply", "en", "UTC", "same app"),
        ("問い合わせへの回答", "ja", "Asia/Tokyo", "同じアプリ"),
        ("直接回复", "zh", "Asia/Shanghai", "同一个应用"),
    ],
)
def test_the_report_is_in_the_language_of_the_bot(title, language, zone, said):
    outcome = added(PLAIN.file().replace(b"title: end", f"title: {title}".encode()))
    assert outcome.say.language == language
    assert settings(outcome.file, "memory_recall", "timezone") == [zone]
    assert said in outcome.lines("steps")[0]
    assert title in "".join(outcome.lines("changes"))


def test_the_report_names_each_node_and_variable_that_picks_the_answer():
    changes = " ".join(added(SHAPES["an answer on a detour"].file()).lines("changes"))
    assert "Added “This was shown”, “This was shown 2”, “The answer shown”, so that" in changes
    assert "Added memory_text, memory_text_2, memory_text_3 under ENV" in changes


def test_it_warns_of_secrets_that_the_import_would_blank():
    document = PLAIN.document()
    document["workflow"]["environment_variables"] = [{"name": "key", "value_type": "secret"}]
    assert keys(added(as_file(document)), "steps") == ["import", "secrets", "try"]


@pytest.mark.parametrize(
    ("bot", "doubt"),
    [
        (Chatflow("start a end, old end", PLAIN.nodes | speaking("old")), "stray"),
        *((bot, "invalid") for bot in INVALID.values()),
        (Chatflow("start end", {"end": answer("Closed.")}), "no_speaker"),
        (Chatflow("start a-1 end", speaking("a-1") | {"end": answer("<a-1.text>")}), "unreadable"),
        (Chatflow("start a end", PLAIN.nodes | {"a": {"type": "agent"}}), "no_place"),
    ],
)
def test_it_says_what_it_could_not_do(bot, doubt):
    assert doubt in keys(added(bot.file()), "doubts")


@pytest.mark.parametrize("language", ["en", "ja", "zh"])
@pytest.mark.parametrize("mode", ["chat", "agent-chat", "agent", "completion", "workflow"])
def test_other_apps_get_steps_and_their_cost(mode, language):
    outcome = added(as_file({"app": {"mode": mode}}), language=language)
    assert (outcome.status, outcome.file) == ("by_hand", b"")
    assert outcome.lines("steps")[-1].startswith(("The cost", "注意点", "代价"))


def broken(change):
    change((document := copy.deepcopy(PLAIN.document()))["workflow"]["graph"])
    return as_file(document)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
REFUSED = {
    "empty": (b"", "not_dsl"),
    "a table": (b"id,correct\n1,yes\n", "not_dsl"),
    "a pipeline": (b"app: {mode: rag-pipeline}", "not_dsl"),
    "a picture": (b"\x89PNG\r\n\x1a\n\xff\xfe", "not_text"),
    "cut short": (b'app:\n  key: "sk-SECRET', "not_yaml"),
    "a python tag": (b"app: !!python/name:SECRET ''", "not_yaml"),
    "a wrong date": (b"SECRET: 2026-13-45", "not_text"),
    "an alias bomb": (BOMB.encode(), "unfolds"),
    "a long text many times": (
        b"a: &a " + b"x" * 10**6 + b"\nb: [" + b"*a," * 99 + b"]",
        "unfolds",
    ),
    "an alias of itself": (b"&a [*a]", "unfolds"),
    "deep": (b"[" * 10**6, "unfolds"),
    "huge": (b"#" * 11 * 2**20, "too_large"),
    "no graph": (b"app: {mode: advanced-chat}", "malformed"),
    "no start": (broken(lambda graph: graph["nodes"].pop(0)), "malformed"),
    "no answer": (broken(lambda graph: graph["edges"].pop()), "no_answer"),
    "a circle": (broken(lambda g: g["edges"].append({"source": "end", "target": "a"})), "cycle"),
}


@pytest.mark.parametrize(("file", "key"), REFUSED.values(), ids=list(REFUSED))
def test_a_file_that_cannot_be_used_is_refused_without_being_quoted(file, key):
    with pytest.raises(InputError) as caught:
        added(file)
    assert caught.value.problem.key == f"wiring.error.{key}"
    assert "SECRET" not in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_gives_the_same_result(encoding):
    saved = PLAIN.file().decode().replace("\n", "\r\n").encode(encoding)
    assert added(saved).file == added(PLAIN.file()).file


def test_an_input_of_the_start_node_is_stored():
    document = Chatflow("start a end", PLAIN.nodes | {"end": answer("<start.name>")}).document()
    document["workflow"]["graph"]["nodes"][0]["data"]["variables"] = [{"variable": "name"}]
    outcome = added(as_file(document))
    assert settings(outcome.file, "memory_remember", "assistant_message") == ["{{#start.name#}}"]
    assert "invalid" not in keys(outcome, "doubts")


@pytest.mark.parametrize(("length", "doubts"), [(47, []), (48, ["deep"])])
def test_it_says_when_a_path_becomes_too_long_to_publish(length, doubts):
    steps = {f"t{n}": template("x") for n in range(length - 3)}
    bot = Chatflow(f"start {' '.join(steps)} a end", PLAIN.nodes | steps)
    assert keys(added(bot.file(), manager=False), "doubts") == doubts


@pytest.mark.parametrize("bot", INVALID.values(), ids=list(INVALID))
def test_a_second_run_leaves_a_bot_with_an_invalid_variable_alone(bot):
    second = added(added(bot.file()).file)
    assert (second.status, keys(second, "faults")) == ("unchanged", [])
