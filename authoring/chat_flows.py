"""The chatbots. They share their nodes, so a change here reaches all of them."""

import json
from typing import Any

from authoring import nodes
from authoring.canvas import Data, Flow
from authoring.nodes import RETRIED, Var, falling_back, ref, tool
from memory_ledger import Recalled
from memory_ledger.profile.schema import DEFAULT_SCHEMA, ProfileSchema
from memory_ledger.prompts.answering import ASSISTANT, answer_prompt, memory_block
from memory_ledger.prompts.manager import manager_prompt

_QUERY, _TURN, _SCHEMA = ref("sys.query"), ref("sys.workflow_run_id"), ref("env.profile_schema")
_WHO = {"namespace": ref("env.memory_namespace")}
_MANAGER_OPTIONS = {"temperature": 0}
_AGENT_TOOLS = (
    "core_memory_append",
    "core_memory_replace",
    "archival_memory_insert",
    "archival_memory_search",
    "conversation_search",
)
_AGENT_DUTIES = f"""\
You look after your own memory with your tools. When the user tells you something lasting about \
themselves, add it to the profile or correct the profile. Save other details worth keeping to the \
archive. Before you say that you do not remember something, search the archive and the past chats. \
If a tool refuses a call, read its reason and correct the call.

Profile fields:
{ref("recall.field_guide")}"""


def _begin(name: str, icon: str, language: str = "en", *, with_profile: bool = True) -> Flow:
    flow = Flow(name, icon, language)
    flow.environment = {
        "memory_namespace": "",
        "timezone": "Asia/Tokyo" if language == "ja" else "UTC",
    }
    if with_profile:
        flow.environment["profile_schema"] = json.dumps(DEFAULT_SCHEMA, indent=2)
    flow.then("start", nodes.start(), note=name)
    return flow


def _recall_node(flow: Flow, **options: Any) -> Data:
    # The node fails only if the plugin is not reached, which is mostly for want of authorization.
    defaults = vars(Recalled.unavailable()) | {"notice": flow.text("notices", "unreached") + "\n\n"}
    texts = {name: value for name, value in defaults.items() if isinstance(value, str)}
    return tool("recall", fail_safe=True, **options) | falling_back(**texts)


def _recall(flow: Flow, **options: Any) -> None:
    schema = {"schema": _SCHEMA} if "profile_schema" in flow.environment else {}
    node = _recall_node(flow, **_WHO, timezone=ref("env.timezone"), **schema, **options)
    flow.then("recall", node, note="recall")


def _answer_and_store(flow: Flow, **options: Any) -> None:
    flow.then("reply", nodes.llm(answer_prompt(ref("recall.prompt"), _QUERY)), note="reply")
    _store_turn(flow, "reply", **options)


def _store_turn(flow: Flow, speaker: str, **options: Any) -> None:
    said = ref(f"{speaker}.text")
    flow.then("answer", nodes.answer(ref("recall.notice") + said))
    node = tool("remember", assistant_message=said, **_WHO, **options)
    flow.then("store_turn", node | RETRIED | falling_back(text=""), note="store_turn")


def _manager(flow: Flow, guide: str, profile: str, *, with_facts: bool = True) -> None:
    node = nodes.llm(
        manager_prompt(guide, profile, _QUERY, with_facts=with_facts), **_MANAGER_OPTIONS
    )
    flow.then("manager", node | falling_back(text="NONE"), note="manager")


def _update_memory(flow: Flow, **options: Any) -> None:
    flow.conversation["core_memory"] = json.dumps(ProfileSchema().present({}))
    shown, proposal = ref("recall.core_memory"), ref("manager.text")
    _manager(flow, ref("recall.field_guide"), shown)
    turn = {**_WHO, "turn_id": _TURN, **options}
    merge = tool(
        "merge_core_memory",
        proposal=proposal,
        current=shown,
        user_message=_QUERY,
        schema=_SCHEMA,
        **turn,
    )
    flow.then(
        "merge", merge | RETRIED | falling_back(status="failed", core_memory=""), note="merge"
    )
    # The turn goes in again: it is not stored twice, and gets a second chance if the first failed.
    said = {"user_message": _QUERY, "assistant_message": ref("reply.text")}
    facts = tool("remember", **said, facts=proposal, check_facts=True, **turn)
    flow.then("store_facts", facts | RETRIED | falling_back(text=""))
    behind = [
        ("merge.status", "is not", "failed"),
        ("conversation.core_memory", "is not", ref("merge.core_memory")),
    ]
    flow.then(
        "changed", nodes.if_else({"true": [("merge.status", "is", "updated")], "behind": behind})
    )
    flow.then(
        "mirror",
        nodes.assigner(core_memory="merge.core_memory"),
        after={"changed": ["true", "behind"]},
        note="mirror",
    )


def memory_chatbot(language: str = "en") -> Flow:
    flow = _begin("memory-chatbot", "🧠", language)
    _recall(flow)
    _answer_and_store(flow)
    _update_memory(flow)
    return flow


def raw_recall_only() -> Flow:
    flow = _begin("raw-recall-only", "🔎", with_profile=False)
    _recall(flow, sources="raw")
    _answer_and_store(flow)
    return flow


def memory_with_mem0() -> Flow:
    flow = _begin("memory-with-mem0", "☁️")
    _recall(flow, use_mem0=True)
    _answer_and_store(flow)
    _update_memory(flow, use_mem0=True)
    return flow


def mem0_only() -> Flow:
    flow = _begin("mem0-only", "☁️", with_profile=False)
    _recall(flow, sources="memory", use_mem0=True)
    _answer_and_store(flow, use_mem0=True)
    return flow


def memory_with_knowledge() -> Flow:
    flow = _begin("memory-with-knowledge", "📚")
    flow.then("knowledge", nodes.knowledge(), note="knowledge")
    _recall(flow, memories=Var("knowledge.result"))
    _answer_and_store(flow)
    _update_memory(flow)
    return flow


def memory_agent() -> Flow:
    flow = _begin("memory-agent", "🕵️")
    flow.dependencies = [
        {
            "current_identifier": None,
            "type": "marketplace",
            "value": {"marketplace_plugin_unique_identifier": nodes.AGENT_PLUGIN, "version": None},
        }
    ]
    _recall(flow, max_chars=1000)
    bound = {
        "user_id": "sys.user_id",
        "user_message": "sys.query",
        "turn_id": "sys.workflow_run_id",
        "timezone": "env.timezone",
    }
    instruction = "\n\n".join([ASSISTANT, _AGENT_DUTIES, ref("recall.prompt")])
    flow.then(
        "agent",
        nodes.agent(instruction, _AGENT_TOOLS, {k: Var(v) for k, v in bound.items()}),
        note="agent",
    )
    _store_turn(flow, "agent")
    return flow


def core_memory_only() -> Flow:
    flow = Flow("core-memory-only", "📝")
    flow.environment = {"profile_schema": json.dumps(DEFAULT_SCHEMA, indent=2)}
    flow.conversation = {
        "core_memory": json.dumps(ProfileSchema().present({})),
        "core_memory_history": "[]",
    }
    profile = ref("conversation.core_memory")
    flow.then("start", nodes.start(), note=flow.name)
    # With nothing stored, follow-ups need Dify's own window on the chat.
    window = {"memory": {"window": {"enabled": True, "size": 6}, "query_prompt_template": _QUERY}}
    flow.then(
        "reply",
        nodes.llm(answer_prompt(memory_block(f"Profile: {profile}"), "")[:1]) | window,
        note="reply",
    )
    flow.then("answer", nodes.answer(ref("reply.text")))
    _manager(flow, _SCHEMA, profile, with_facts=False)
    merge = tool(
        "merge_core_memory",
        proposal=ref("manager.text"),
        current=profile,
        user_message=_QUERY,
        schema=_SCHEMA,
        persist=False,
        history=ref("conversation.core_memory_history"),
    )
    flow.then("merge", merge | falling_back(status="failed"), note="merge")
    flow.then("changed", nodes.if_else({"true": [("merge.status", "is", "updated")]}))
    assign = nodes.assigner(core_memory="merge.core_memory", core_memory_history="merge.history")
    flow.then("mirror", assign, after={"changed": ["true"]})
    return flow


def snippets() -> list[Flow]:
    """The two nodes with their error handling set, which a new node cannot have in full."""
    recall, remember = Flow("recall", "🧠"), Flow("remember", "🧠")
    recall.then("recall", _recall_node(recall))
    remember.then("store_turn", tool("remember") | RETRIED | falling_back(text=""))
    return [recall, remember]
