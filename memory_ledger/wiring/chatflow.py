"""`add_memory` and `check_wiring`: a DSL file in, and a report out."""

import copy
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from graphlib import CycleError
from typing import Literal

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message, Wording
from memory_ledger.base.plugin_files import tool_declarations
from memory_ledger.language.detection import han_language
from memory_ledger.language.times import parse_zone
from memory_ledger.wiring import dsl, faults, package, prompts
from memory_ledger.wiring.answers import Shown
from memory_ledger.wiring.draft import Draft
from memory_ledger.wiring.graph import CONTAINERS, Node
from memory_ledger.wiring.manager import Model, manager_of, named_or_own, set_manager
from memory_ledger.wiring.nodes import MERGE, Data, Tools, ref
from memory_ledger.wiring.recall import add_recall, bring_forward, give_memory, upgrade
from memory_ledger.wiring.remember import add_remembers, dismantle

type Status = Literal["changed", "unchanged", "sound", "faulty", "by_hand"]

_DEEPEST = 50  # Dify's MAX_TREE_DEPTH, by default
_STEPS = {"chat": "basic", "completion": "workflow", "workflow": "workflow"}
_STEPS |= {"agent-chat": "agent", "agent": "agent"}


@dataclass(frozen=True)
class Choices:
    manager: bool = True
    manager_model: Model = ("", "")
    """What is blank of it is the bot's own."""
    namespace: str = ""
    timezone: str = ""
    language: str = ""
    """By default, the one that the bot is written in."""
    plugin: str = ""
    """The identifier of the package that Dify has, if it is not the running one."""


@dataclass(frozen=True)
class Outcome:
    status: Status
    say: Wording
    lists: dict[str, list[str]]
    """Of changes, doubts, faults and steps."""
    file: bytes = field(default=b"", repr=False)
    file_name: str = ""

    @property
    def headline(self) -> str:
        return self.say(f"status.{self.status}")

    def lines(self, name: str) -> list[str]:
        return [self.say.of(line) for line in self.lists.get(name, ())]

    def sections(self) -> dict[str, list[str]]:
        return {self.say(f"heading.{n}"): self.lines(n) for n in self.lists if self.lists[n]}


def model_named(text: str) -> Model:
    """A provider has three parts, as langgenius/openai/openai does. A name may have slashes too."""
    *provider, name = text.strip().split("/", 3)
    return ("/".join(provider), name) if len(provider) == 3 else ("", text.strip())


def add_memory(content: bytes, parameter: str, choices: Choices) -> Outcome:
    """`parameter` is what errors call the file."""

    def add(draft: Draft) -> Outcome:
        if not draft.graph.of_kind("answer"):
            raise InputError(parameter, Message("wiring.error.no_answer"))
        before, was = copy.deepcopy(draft.document), draft.graph.depth()
        _wire(draft, choices)
        if (depth := draft.graph.depth()) > max(was, _DEEPEST):
            draft.doubts.append(Message("wiring.unsure.deep", depth=depth, most=_DEEPEST))
        words = re.findall(r"\w+", str(before["app"].get("name") or "")[:60])
        name = "-".join([*words, "with-memory.yml"])
        lists = {"changes": draft.changes, "doubts": draft.doubts, "faults": faults.faults(draft)}
        if draft.document == before:
            return Outcome("unchanged", draft.say, lists, content, name)
        lists["steps"] = _next_steps(draft)
        return Outcome("changed", draft.say, lists, dsl.written(draft.document), name)

    return _on_chatflow(add, content, parameter, choices)


def check_wiring(content: bytes, parameter: str, choices: Choices) -> Outcome:
    def check(draft: Draft) -> Outcome:
        found = faults.faults(draft)
        return Outcome("faulty" if found else "sound", draft.say, {"faults": found})

    return _on_chatflow(check, content, parameter, choices)


def _on_chatflow(
    work: Callable[[Draft], Outcome], content: bytes, parameter: str, choices: Choices
) -> Outcome:
    """Any other kind of app gets steps to follow."""
    limits.check_size("namespace", len(choices.namespace), limits.ID_CHARS)
    parse_zone(choices.timezone or "UTC")
    if choices.plugin and not package.IDENTIFIER.fullmatch(choices.plugin):
        raise InputError("--plugin", Message("wiring.error.identifier"))
    document = dsl.read(content, parameter)
    say = Wording(choices.language or _language_of(document), folder="wiring")
    if (mode := document["app"]["mode"]) in _STEPS:
        return Outcome("by_hand", say, {"steps": say(f"by_hand.{_STEPS[mode]}").splitlines()})
    if mode != "advanced-chat":
        raise InputError(parameter, Message("wiring.error.not_dsl"))
    tools = Tools(package.dependency(choices.plugin)[0], tool_declarations())
    try:
        return work(Draft(document, tools, say))
    except CycleError:
        fault = "cycle"
    except (OverflowError, RecursionError):
        fault = "tangled"
    except (LookupError, TypeError, ValueError, AttributeError):
        fault = "malformed"  # Dify imports a file without looking into its nodes
    raise InputError(parameter, Message(f"wiring.error.{fault}"))


def _language_of(document: Data) -> str:
    """Dify titles new nodes in the editor's language."""
    named = re.findall(r"'(?:title|name|opening_statement)': '([^']{1,200})'", str(document))
    return han_language(" ".join(named)[:5000]) or "en"


def _wire(draft: Draft, choices: Choices) -> None:
    graph = draft.graph
    recall = next(iter(graph.ours("recall")), None)
    is_wired = bool(recall and graph.ours("remember"))
    named = named_or_own(draft, *choices.manager_model) if choices.manager else None
    manager = named if choices.manager_model[1] or not is_wired else manager_of(graph)[1]
    is_released = bool(recall and faults.is_released(recall))
    must_redo = any(faults.of_storing(draft).values())
    needy = faults.needing_recall(graph) + (graph.of_kind("answer") if must_redo else [])
    needy += [node for node in prompts.speakers(graph) if prompts.lacking(graph, node)]
    if not recall:
        recall = add_recall(draft, choices.namespace, choices.timezone)
    elif not all(node.follows(recall) for node in needy):
        must_redo &= bring_forward(draft, recall)
    if is_released:
        upgrade(draft, recall)
    give_memory(draft, recall, is_released=is_released)
    if must_redo and (kept := dismantle(draft)) is not None:
        add_remembers(draft, recall, manager, kept)
        if choices.manager and not (is_wired or manager or graph.ours(MERGE)):
            draft.unsure("no_manager", graph.ours("remember"))
    choosers, present = manager_of(graph)
    if choosers and manager and manager != present:
        for node in choosers:
            set_manager(node, manager)
        draft.changed("manager", model=manager[1])
    if "/memory_ledger:" not in str(listed := draft.document.get("dependencies") or []):
        draft.document["dependencies"] = [*listed, package.dependency(choices.plugin)[1]]
        draft.changed("dependency")
    _voice_doubts(draft, recall, choices)


def _voice_doubts(draft: Draft, recall: Node, choices: Choices) -> None:
    shown = Shown(draft.graph)
    draft.unsure("rounds", (p.answer for p in shown.pieces if p.answer.kind in CONTAINERS))
    draft.unsure("lost", shown.lost)
    draft.unsure("unreadable", (piece.answer for piece in shown.pieces if "{{#" in piece.text))
    draft.unsure("invalid", shown.invalid)
    draft.unsure("stray", draft.graph.strays())
    values = {ref(f"env.{each['name']}"): each.get("value") for each in draft.environment}
    if not (namespace := values.get(given := recall.setting("namespace"), given)):
        draft.unsure("unnamed", [recall])
    elif choices.namespace not in ("", namespace):
        draft.unsure("named", [recall])


def _next_steps(draft: Draft) -> list[str]:
    """An export leaves secrets blank unless asked, and importing it then blanks them in the app."""
    blank = any(e.get("value_type") == "secret" and not e.get("value") for e in draft.environment)
    steps = ("import", "secrets", "try") if blank else ("import", "try")
    return [Message(f"wiring.step.{key}") for key in steps]
