"""A chatflow as Dify's engine runs it: which nodes run together, and where a value comes from.

A node runs once every edge into it is decided, if at least one was taken.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from graphlib import TopologicalSorter
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.wiring.nodes import PROVIDER, Data, ref
from memory_ledger.wiring.turns import ALWAYS, NEVER, Diagram, Turns, union

type Outlet = tuple[Node, str]
"""A node, and the handle that an edge leaves it by."""

VARIABLE = re.compile(r"\{\{#(\w{1,50}(?:\.[a-zA-Z_]\w{0,29}){1,10})#\}\}", re.ASCII)
SCOPES = ("sys", "env", "conversation", "userinput")
_DECLARED_IN = {"env": "environment_variables", "conversation": "conversation_variables"}
CONTAINERS = ("iteration", "loop")
_AGGREGATORS = ("variable-aggregator", "variable-assigner")  # the second, in early exports
RELAYS = (*_AGGREGATORS, "template-transform", "list-operator")
"""These hand on the words that they are given."""
MODELS = ("llm", "agent")
ONWARD, FAILED = "source", "fail-branch"
_MOST_NODES = 1000


class Node:
    def __init__(self, placed: Data) -> None:
        self.placed, self.id = placed, str(placed["id"])
        self.data: Data = placed["data"]
        self.kind = str(self.data.get("type"))
        self.outer = self
        """The iteration or loop that holds it, or else itself."""
        self.runs = NEVER
        """Never, unless Start leads to it. No edge leads into an iteration or a loop."""
        self.before: set[Node] = set()
        self.taken: dict[str, Turns] = {}
        """By handle."""

    @property
    def message(self) -> Message:
        """How a report names it."""
        return Message("base.label", label=str(self.data.get("title") or self.id)[:80])

    def setting(self, name: str) -> Any:
        """A tool node's parameter, with a variable as a template. None if it is blank."""
        match value := (self._settings | (self.data.get("tool_parameters") or {})).get(name):
            case {"type": "variable", "value": [_, *_] as selector}:
                return ref(".".join(selector))
            case {"type": "variable" | "mixed" | "constant", "value": given}:
                value = given
        return None if value in ("", "[]", [], {}) else value

    def configure(self, name: str, value: Any) -> None:
        entry = {"type": "mixed" if isinstance(value, str) else "constant", "value": value}
        self.data["tool_configurations"] = self._settings | {name: entry}

    def follows(self, *others: "Node") -> bool:
        """Whether one of these has run, on every turn when it does."""
        earlier = {self.outer, *self.outer.before}
        return self.outer.runs <= union(o.outer.runs for o in others if o.outer in earlier)

    def handles(self, joined: Iterable[str]) -> list[str]:
        """The ways that it can go, of which it takes one."""
        match self.kind:
            case "if-else":
                cases = self.data.get("cases") or [{"case_id": "true"}]
                ways = [*(case.get("case_id") or case["id"] for case in cases), "false", *joined]
            case "question-classifier":
                ways = [*(each["id"] for each in self.data.get("classes") or ()), *joined]
            case "human-input":
                actions = self.data.get("user_actions") or ()
                ways = [*(each["id"] for each in actions), "__timeout", *joined]
            case _:
                ways = [ONWARD]
        if self.data.get("error_strategy") == FAILED:
            ways.append(FAILED)
        return list(dict.fromkeys(map(str, ways)))

    @property
    def _settings(self) -> Data:
        return self.data.get("tool_configurations") or {}


class Graph:
    def __init__(self, workflow: Data) -> None:
        self._workflow = workflow
        placed = (each for each in workflow["graph"]["nodes"] if each["data"].get("type"))
        self.nodes = {node.id: node for node in map(Node, placed)}
        if len(self.nodes) > _MOST_NODES:
            raise OverflowError
        for node in self.nodes.values():
            node.outer = self.nodes.get(str(node.placed.get("parentId")), node)
        self.start = {node.kind: node for node in self.nodes.values()}["start"]
        self.follow()

    def follow(self) -> None:
        """Works out when each node runs. Call it again once the edges have been changed."""
        self._next: dict[Node, list[tuple[str, Node]]] = defaultdict(list)
        for edge in self._workflow["graph"]["edges"]:
            source, target = (self.nodes.get(str(edge[end])) for end in ("source", "target"))
            if source and target:
                self._next[source].append((str(edge.get("sourceHandle") or ONWARD), target))
        incoming = self._incoming()
        order = TopologicalSorter({n: [source for source, _ in i] for n, i in incoming.items()})
        self._places = {node: place for place, node in enumerate(order.static_order())}
        self._picked: dict[str, Turns] = {}
        self.exits: list[Outlet] = []
        """Where a path ends."""
        diagram = Diagram()
        for node, place in self._places.items():
            taken = (source.taken.get(handle, source.runs) for source, handle in incoming[node])
            node.runs = union(taken) if incoming[node] else ALWAYS
            node.before = {n for source, _ in incoming[node] for n in (source, *source.before)}
            handles = node.handles(joined := [handle for handle, _ in self._next[node]])
            for handle in handles:
                ways = tuple(ALWAYS if each == handle else NEVER for each in handles)
                node.taken[handle] = node.runs & diagram.forking(place, ways)
                if not joined or (len(handles) > 1 and handle not in joined):
                    self.exits.append((node, handle))
            if node.kind in _AGGREGATORS:
                self._note_picks(node)
        self.assignments: dict[str, list[tuple[Node, Any]]] = defaultdict(list)
        """By variable: each assigner that writes it, with the value."""
        for node in self.of_kind("assigner"):
            for item in node.data.get("items") or [node.data]:  # the first version has no items
                written = item.get("variable_selector") or item.get("assigned_variable_selector")
                value = item.get("value") or item.get("input_variable_selector")
                self.assignments[".".join(written or ())].append((node, value))

    def of_kind(self, *kinds: str) -> list[Node]:
        """Those that can run, in order."""
        found = (n for n in self.nodes.values() if n.kind in kinds and n.outer in self._places)
        return sorted(found, key=lambda node: self._places[node.outer])

    def ours(self, *tools: str) -> list[Node]:
        return [
            node
            for node in self.of_kind("tool")
            if node.data.get("tool_name") in tools
            and str(node.data.get("provider_id")).endswith(f"/{PROVIDER}")
            and node.setting("persist") not in (False, 0, "false")
        ]

    def strays(self) -> list[Node]:
        """Nodes that nothing leads to, and that others wait for in vain."""
        unreached = (node for node in self.nodes.values() if not node.runs)
        return [node for node in unreached if any(target.runs for _, target in self._next[node])]

    def depth(self) -> int:
        """As the editor counts it before publishing: each node by the first path that finds it."""
        place = {node: at for at, node in enumerate(self.nodes.values())}
        depths: dict[Node, int] = {}
        waiting = [(self.start, 1)]
        while waiting:
            node, depth = waiting.pop()
            if node not in depths:
                depths[node] = depth
                following = sorted((t for _, t in self._next[node]), key=lambda t: -place[t])
                waiting += [(target, depth + 1) for target in following]
        return max(depths.values())

    def source(self, variable: str) -> Node:
        """The node whose output it is. For a scope or a deleted node, one that never runs."""
        name = variable.partition(".")[0]
        return self.nodes.get(name) or Node({"id": name, "data": {}})

    def is_deleted(self, variable: str) -> bool:
        scope, name, *_ = variable.split(".")
        if scope == self.start.id:
            return all(each["variable"] != name for each in self.start.data.get("variables") or ())
        if section := _DECLARED_IN.get(scope):
            return all(each.get("name") != name for each in self._workflow.get(section) or ())
        return scope not in SCOPES and scope not in self.nodes

    def has_value(self, variable: str) -> Turns:
        if (node := self.source(variable)).id in SCOPES:
            return ALWAYS
        if FAILED not in node.taken:
            return self._picked.get(variable, node.runs)
        if variable.partition(".")[2] in ("error_message", "error_type"):
            return node.taken[FAILED]
        return union(turns for handle, turns in node.taken.items() if handle != FAILED)

    def uses(self, value: Any) -> Iterator[str]:
        """The variables in some nodes, or in a part of their data."""
        match value:
            case str():
                yield from VARIABLE.findall(value)
            case Node():
                yield from self.uses(value.data)
            case [str() as node, str(), *_] if node in self.nodes or node in SCOPES:
                yield ".".join(map(str, value))
            case dict() | list():
                for each in value.values() if isinstance(value, dict) else value:
                    yield from self.uses(each)

    def read_by(self, value: Any) -> list[Node]:
        """The nodes whose outputs it `uses`."""
        return [node for node in map(self.source, self.uses(value)) if node.id not in SCOPES]

    def origins(self, value: Any, through: Collection[str] = RELAYS) -> set[str]:
        """The variables that it `uses`, and all whose words those may hold."""
        found: set[str] = set()
        waiting = list(self.uses(value))
        while waiting:
            if (variable := waiting.pop()) in found:
                continue
            found.add(variable)
            node, name = self.source(variable), variable.split(".")[1]
            for _, assigned in self.assignments[f"{node.id}.{name}"]:
                waiting += self.uses(assigned)
            if node.kind == "iteration":
                selector = "output_selector" if name == "output" else "iterator_selector"
                waiting += self.uses(node.data.get(selector))
            elif node.kind in through:
                waiting += self.uses(node)
        return found

    def models_behind(self, value: Any, through: Collection[str] = RELAYS) -> set[Node]:
        return {n for n in map(self.source, self.origins(value, through)) if n.kind in MODELS}

    def _incoming(self) -> dict[Node, list[Outlet]]:
        """For each node that Start leads to."""
        incoming: dict[Node, list[Outlet]] = {self.start: []}
        for node in (reached := [self.start]):
            for handle, target in self._next[node]:
                if target not in incoming:
                    reached.append(target)
                incoming.setdefault(target, []).append((node, handle))
        return incoming

    def _note_picks(self, node: Node) -> None:
        """An aggregator has no output on a turn when none of its variables has a value."""
        groups = (node.data.get("advanced_settings") or {}).get("groups") or ()
        for name, group in {"": node.data, **{f"{g['group_name']}.": g for g in groups}}.items():
            held = union(map(self.has_value, self.uses(group.get("variables"))))
            self._picked[f"{node.id}.{name}output"] = node.runs & held
