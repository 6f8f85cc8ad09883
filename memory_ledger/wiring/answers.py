"""What the user reads, on which turns, and the places where all of it is known.

An Answer streams its template and passes over the variables of nodes that were skipped. A tool
gets such a variable as its bare name, and the editor lets no node read an Answer's own output.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from memory_ledger.wiring.graph import CONTAINERS, MODELS, VARIABLE, Graph, Node, Outlet
from memory_ledger.wiring.nodes import MERGE, ref
from memory_ledger.wiring.turns import Turns, union

_NOTICES = ("notice", "receipt", "files")


@dataclass(frozen=True)
class Piece:
    """Fixed text, or a variable."""

    answer: Node
    when: Turns
    text: str = ""
    variable: str = ""

    @property
    def template(self) -> str:
        return self.text or ref(self.variable)


class Ending:
    """Ends of paths, of which a turn reaches no other ending's. It gets one Remember."""

    def __init__(self, exits: list[Outlet]) -> None:
        self.exits, self.when = exits, union(node.taken[handle] for node, handle in exits)


class Shown:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.lost: list[Node] = []
        """Answers inside an iteration or a loop, whose words nothing carries out of it."""
        self.invalid: list[Node] = []
        """Answers with a variable that is deleted, or of a node that does not lead to them."""
        ours = graph.ours("recall", "remember", MERGE)
        self._notices = {f"{node.id}.{output}" for node in ours for output in _NOTICES}
        self.notices = list(filter(self._is_notice, graph.of_kind("answer")))
        answers = [node for node in graph.of_kind("answer") if node not in self.notices]
        self.answers = _in_order(answers)
        """An iteration or a loop stands for those inside it."""
        pieces = [piece for node in self.answers for piece in self._pieces(node, answers)]
        self.pieces = [piece for at, piece in enumerate(pieces) if self._matters(pieces, at)]

    def pieces_at(self, ending: Ending) -> list[Piece]:
        narrowed = (replace(piece, when=piece.when & ending.when) for piece in self.pieces)
        return [piece for piece in narrowed if piece.when]

    def needs_noting(self, piece: Piece, ending: Ending) -> bool:
        """Whether, at the ending, no variable says both if it was shown and as what."""
        assigners = self.graph.assignments[piece.variable]
        if any(piece.answer in assigner.outer.before for assigner, _ in assigners):
            return True
        return piece.when not in (ending.when, ending.when & self.graph.has_value(piece.variable))

    def endings(self) -> list[Ending]:
        awaited = set(self.answers)
        for piece in self.pieces:
            awaited.update(self._not_upstream(piece.variable, piece.answer))
        apart: list[Ending] = []
        for node, handle in self.graph.exits:
            if awaited & {node, *node.before}:
                together = [each for each in apart if each.when & node.taken[handle]]
                joined = Ending([*_exits_of(together), (node, handle)])
                apart = [*(each for each in apart if each not in together), joined]
        # One Remember serves those that show the same, and those between which an aggregator picks.
        whole, alike = Ending(_exits_of(apart)), defaultdict(list)
        awkward = {p.answer for p in self.pieces_at(whole) if self.needs_noting(p, whole)}
        for ending in apart:
            shown = frozenset(piece.answer for piece in self.pieces_at(ending))
            alike[shown if shown & awkward else None].append(ending)
        return [Ending(_exits_of(endings)) for endings in alike.values()]

    def _matters(self, pieces: list[Piece], at: int) -> bool:
        """Space does only between words. A model's stream is used up by the first to show it."""
        piece = pieces[at]
        if piece.variable.endswith(".text") and self.graph.source(piece.variable).kind in MODELS:
            earlier = (each.when for each in pieces[:at] if each.variable == piece.variable)
            return not piece.when <= union(earlier)
        return not piece.text.isspace() or all(
            any(not each.text.isspace() and each.when & piece.when for each in side)
            for side in (pieces[:at], pieces[at:])
        )

    def _pieces(self, node: Node, answers: list[Node]) -> Iterator[Piece]:
        if node.kind in CONTAINERS:
            inside = [answer for answer in answers if answer.outer is node]
            yield from (Piece(node, node.runs, variable=v) for v in self._carried_out(node, inside))
            return
        for at, part in enumerate(VARIABLE.split(str(node.data.get("answer") or ""))):
            if at % 2 == 0:
                if part:
                    yield Piece(node, node.runs, text=part)
            elif self.graph.is_deleted(part):
                self.invalid.append(node)
                return  # the stream waits for it to the end
            elif self._has_words(part, node):
                yield Piece(node, node.runs & self.graph.has_value(part), variable=part)

    def _is_notice(self, answer: Node) -> bool:
        """What memory itself tells the user is not the bot's answer."""
        text = str(answer.data.get("answer") or "")
        return not VARIABLE.sub(lambda v: "" if v[1] in self._notices else v[0], text).strip()

    def _not_upstream(self, variable: str, answer: Node) -> set[Node]:
        """The variable's node, if it stands beside or after the Answer."""
        return set(self.graph.read_by(ref(variable))) - {answer, *answer.before}

    def _has_words(self, variable: str, answer: Node) -> bool:
        source = self.graph.source(variable)
        if self._not_upstream(variable, answer):
            self.invalid.append(answer)
            # The Answer waits for it. So can Remember, if the two always both run.
            if not source.runs == self.graph.has_value(variable) == answer.runs:
                return False
        return not (source is answer or variable in self._notices or variable.endswith(".files"))

    def _carried_out(self, container: Node, answers: list[Node]) -> list[str]:
        """Its outputs that hold what its Answers showed. No other node may read further in."""
        graph, names = self.graph, ["output"]
        if container.kind == "loop":
            names = [each["label"] for each in container.data.get("loop_variables") or ()]
        carried: dict[str, None] = {}
        for answer in answers:
            said = set(graph.uses(answer.data.get("answer")))
            if holding := [name for name in names if graph.origins([container.id, name]) & said]:
                carried[f"{container.id}.{holding[0]}"] = None
            else:
                self.lost.append(answer)
        return list(carried)


def _in_order(answers: list[Node]) -> list[Node]:
    """An Answer waits for the branches, Answers and containers before it; ties go by id."""

    def waits(node: Node) -> int:
        return sum(len(n.taken) > 1 or n in said or n.kind in CONTAINERS for n in node.before)

    said = set(answers)
    return sorted({answer.outer for answer in answers}, key=lambda node: (waits(node), node.id))


def _exits_of(endings: list[Ending]) -> list[Outlet]:
    return [outlet for ending in endings for outlet in ending.exits]
