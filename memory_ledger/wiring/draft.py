"""A builder's chatflow while it is being changed, and the account of the changes."""

from collections.abc import Container, Iterable
from itertools import count, product

from memory_ledger.base.messages import Message, Wording
from memory_ledger.wiring import canvas
from memory_ledger.wiring.graph import ONWARD, Graph, Node, Outlet
from memory_ledger.wiring.nodes import Data, Tools

OURS = "memory_"
"""Begins the id of each node, and the name of each variable, that is added."""
CONSTANTS = f"{OURS}text"


class Draft:
    """Its `graph` knows when an added node runs only once it has been followed again."""

    def __init__(self, document: Data, tools: Tools, say: Wording) -> None:
        self.document, self.tools, self.say = document, tools, say
        self.graph = Graph(workflow := document["workflow"])
        self._placed: list[Data] = workflow["graph"]["nodes"]
        self._edges: list[Data] = workflow["graph"]["edges"]
        self.changes: list[str] = []
        self.doubts: list[str] = []

    @property
    def environment(self) -> list[Data]:
        return self.document["workflow"].get("environment_variables") or []

    def changed(self, key: str, /, **values: object) -> None:
        """With an empty value there is nothing to say."""
        if all(values.values()):
            self.changes.append(Message(f"wiring.changed.{key}", **values))

    def unsure(self, key: str, nodes: Iterable[Node]) -> None:
        if named := list(dict.fromkeys(nodes)):
            self.doubts.append(Message(f"wiring.unsure.{key}", nodes=named))

    def add(self, role: str, data: Data, after: list[Outlet], *, below: bool = False) -> Node:
        """To the right of the nodes that it follows, or below them, wherever there is room."""
        boxes = (canvas.box(node.placed) for node, _ in after)
        left, top, right, _ = max(boxes, key=lambda box: box[2])
        x = left if below else right + canvas.COLUMN - canvas.WIDTH
        y = canvas.free_row(self._placed, x, top, canvas.height(data))
        node_id = _unused(role, {each["id"] for each in self._placed})
        title = self.say(f"title.{role}") + node_id.removeprefix(OURS + role).replace("_", " ")
        self.graph.nodes[node_id] = node = Node(canvas.placed(node_id, title, data, x, y))
        self._placed.append(node.placed)
        self._join(after, [node])
        return node

    def insert(self, role: str, data: Data, after: Node) -> Node:
        """Between a node and all that follows it."""
        following = self._following(after)
        if len(following) == 1:  # several stay, as Answers stream in the order of those edges
            self._cut("source", after)
        node = self.add(role, data, [(after, ONWARD)])
        self._join([(node, ONWARD)], following)
        return node

    def remove(self, node: Node) -> None:
        self._unhook(node)
        self._placed.remove(self.graph.nodes.pop(node.id).placed)

    def put_first(self, node: Node) -> None:
        """Its edges only."""
        self._unhook(node)
        following = self._following(start := self.graph.start)
        self._cut("source", start)
        self._join([(start, ONWARD)], [node])
        self._join([(node, ONWARD)], following)
        self.graph.follow()

    def constant(self, text: str) -> str:
        """An aggregator takes only variables, and a Template node would need Dify's sandbox."""
        known = {each["name"]: each.get("value") for each in self.environment}
        name = next((n for n in known if n.startswith(CONSTANTS) and known[n] == text), None)
        if not name:
            name = _unused("text", known)
            added = canvas.variable("added", "env", name, text, self.say("constant"))
            self.document["workflow"]["environment_variables"] = [*self.environment, added]
        return f"env.{name}"

    def _following(self, node: Node) -> list[Node]:
        targets = (str(edge["target"]) for edge in self._edges if str(edge["source"]) == node.id)
        return [self.graph.nodes[target] for target in targets if target in self.graph.nodes]

    def _join(self, outlets: Iterable[Outlet], targets: Iterable[Node]) -> None:
        ends = ("source", "sourceHandle", "target")
        for (source, handle), target in product(outlets, targets):
            edge = canvas.edge(source.placed, handle, target.placed)
            if all(any(old.get(end) != edge[end] for end in ends) for old in self._edges):
                self._edges.append(edge)

    def _unhook(self, node: Node) -> None:
        """What led to it then leads to what followed it."""
        following, nodes = self._following(node), self.graph.nodes
        into = [(str(e["source"]), e.get("sourceHandle")) for e in self._cut("target", node)]
        self._cut("source", node)
        self._join([(nodes[n], handle or ONWARD) for n, handle in into if n in nodes], following)

    def _cut(self, end: str, node: Node) -> list[Data]:
        cut = [edge for edge in self._edges if str(edge[end]) == node.id]
        self._edges[:] = [edge for edge in self._edges if str(edge[end]) != node.id]
        return cut


def _unused(role: str, taken: Container[str]) -> str:
    names = (f"{OURS}{role}_{number}".removesuffix("_1") for number in count(1))
    return next(name for name in names if name not in taken)
