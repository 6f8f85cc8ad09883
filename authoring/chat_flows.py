"""The chatbots. They share their nodes, so a change here reaches all of them."""

import json
from collections.abc import Iterator
from typing import Any

from authoring import agents, nodes
from authoring.canvas import Data, Flow
from authoring.nodes import tool
from authoring.sources import SHAPES
from memory_ledger.base.messages import LANGUAGES, Wording
from memory_ledger.profile.schema import DEFAULT_SCHEMA, INSTRUCTIONS_GUIDE, ProfileSchema
from memory_ledger.turn.prompts import (
    FAILED,
    answer_prompt,
    manager_instructions,
    manager_prompt,
    profile_only_block,
)
from memory_ledger.turn.recollection import WINDOW
from memory_ledger.wiring.nodes import (
    Var,
    answer,
    chat_window,
    falling_back,
    llm,
    manager,
    receipt,
    ref,
)
from memory_ledger.wiring.recall import USUAL_ZONES

_QUERY, _SCHEMA, _TEAM = ref("sys.query"), ref("env.profile_schema"), ref("env.team")
_WITH_MEMORY = f"{ref('recall.relevant')}\n\n{_QUERY}"
_REPLY = llm(answer_prompt(ref("recall.standing"), "")[:1]) | chat_window(WINDOW, _WITH_MEMORY)
_FIELDS, _NO_PROFILE = json.dumps(DEFAULT_SCHEMA, indent=2), json.dumps(ProfileSchema().present({}))


def flows() -> Iterator[Flow]:
    for language in LANGUAGES:
        yield _managed(Flow("memory-chatbot", "🧠", language))
    yield _managed(Flow("memory-with-mem0", "☁️"), use_mem0=True)
    yield _managed(Flow("memory-with-knowledge", "📚"), memories=Var("knowledge.result"))
    yield _managed(Flow("team-memory", "👥"), shared_memory=_TEAM)
    yield _plain(Flow("raw-recall-only", "🔎"), "reply", _REPLY, sources="raw")
    yield _plain(Flow("mem0-only", "☁️"), "reply", _REPLY, sources="memory", use_mem0=True)
    options = {"schema": _SCHEMA, "max_chars": 1000}
    flow = Flow("memory-agent", "🕵️")
    yield _plain(flow, "agent", agents.current(flow), **options)
    flow = Flow("memory-agent-classic", "🕵️")
    node = agents.classic(flow, _WITH_MEMORY) | chat_window(WINDOW, _QUERY)
    yield _plain(flow, "agent", node, **options)
    yield _core_memory_only()


def _plain(flow: Flow, speaker: str, node: Data, **options: Any) -> Flow:
    """With no manager."""
    _up_to_recall(flow, options)
    flow.then(speaker, node, note=speaker)
    flow.then("answer", answer(ref("recall.notice") + ref(f"{speaker}.text")))
    _remember(flow, speaker)
    return flow


def _managed(flow: Flow, **options: Any) -> Flow:
    _up_to_recall(flow, {"schema": _SCHEMA} | options)
    flow.conversation["core_memory"] = _NO_PROFILE
    said = ref("recall.notice") + ref("reply.text") + receipt("merge")
    _side_by_side(flow, "recall", _REPLY, manager(), tool.merge(), said)
    sharing = {"shared_memory": _TEAM, "share_tag": "#team"} if "shared_memory" in options else {}
    _remember(flow, "reply", **sharing)
    behind = [
        ("merge.status", "is not", "failed"),
        ("conversation.core_memory", "is not", ref("merge.core_memory")),
    ]
    _mirror(flow, {"behind": behind})
    return flow


def _core_memory_only() -> Flow:
    flow, profile = Flow("core-memory-only", "📝"), ref("conversation.core_memory")
    flow.environment = {"profile_schema": _FIELDS}
    flow.conversation = {"core_memory": _NO_PROFILE, "core_memory_history": "[]"}
    flow.then("start", nodes.start(), note=flow.name)
    # With nothing stored, follow-ups need Dify's own window on the chat.
    reply = llm(answer_prompt(profile_only_block(profile), "")[:1]) | chat_window(WINDOW, _QUERY)
    instructions = manager_instructions(f"{_SCHEMA}\n{INSTRUCTIONS_GUIDE}", with_facts=False)
    prompt = manager_prompt(instructions, f"Profile: {profile}\nNew message: {_QUERY}")
    merge = tool(
        "merge_core_memory",
        proposal=ref("manager.text"),
        current=profile,
        schema=_SCHEMA,
        persist=False,
        history=ref("conversation.core_memory_history"),
    ) | falling_back(status="failed", core_memory="", receipt="")
    said = ref("reply.text") + ref("merge.receipt")
    _side_by_side(flow, "start", reply, llm(prompt) | falling_back(text=FAILED), merge, said)
    _mirror(flow, {}, core_memory_history="merge.history")
    return flow


def _up_to_recall(flow: Flow, options: Data) -> None:
    """Recall's `options` say what must come before it. The turn's later nodes follow them."""
    flow.environment = {"memory_namespace": "", "timezone": USUAL_ZONES[flow.language]}
    if "schema" in options:
        flow.environment["profile_schema"] = _FIELDS
    if "shared_memory" in options:
        flow.environment["team"] = "team"
    flow.then("start", nodes.start(), note=flow.name)
    if "memories" in options:
        flow.then("knowledge", SHAPES["knowledge"], note="knowledge")
    place = {"namespace": ref("env.memory_namespace"), "timezone": ref("env.timezone")}
    unreached = Wording(flow.language)("wiring.unreached")
    flow.then("recall", tool.recall(unreached, **place, **options), note="recall")


def _side_by_side(
    flow: Flow, fork: str, reply: Data, managing: Data, merge: Data, said: str
) -> None:
    """The answer on the upper row, the manager on the lower."""
    column, after = flow.next_column, {fork: ["source"]}
    flow.then("reply", reply, note="reply")
    flow.then("manager", managing, after=after, at=(column, 1), note="manager")
    flow.then("merge", merge, note="merge")
    # The answer streams at once; only its last part, the receipt, waits for the merge.
    both = {"reply": ["source"], "merge": ["source"]}
    flow.then("answer", answer(said), after=both, at=(column + 2, 0))


def _remember(flow: Flow, speaker: str, **options: Any) -> None:
    node = tool.remember(ref(f"{speaker}.text"), **options)
    flow.then("store_turn", node | falling_back(text="", receipt="", files=[]), note="store_turn")
    flow.then("receipt", answer(receipt("store_turn")))


def _mirror(flow: Flow, cases: dict[str, Any], **copies: str) -> None:
    """It comes last: Dify's assigner fails the run if a node beside it ends at the same moment."""
    flow.then("changed", nodes.if_else({"true": [("merge.status", "is", "updated")], **cases}))
    assign = nodes.assigner(core_memory="merge.core_memory", **copies)
    flow.then("mirror", assign, after={"changed": ["true", *cases]}, note="mirror")
