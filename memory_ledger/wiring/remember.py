"""The end of a turn: Remember, the manager and the receipt."""

import re
from dataclasses import replace
from itertools import product

from memory_ledger.wiring import canvas, faults, nodes
from memory_ledger.wiring.answers import Ending, Piece, Shown
from memory_ledger.wiring.draft import CONSTANTS, OURS, Draft
from memory_ledger.wiring.graph import FAILED, ONWARD, Graph, Node, Outlet
from memory_ledger.wiring.manager import Model, selector
from memory_ledger.wiring.nodes import MERGE, Data, ref
from memory_ledger.wiring.turns import ALWAYS, union

type Settings = dict[tuple[str, str], Data]
"""By their section of a tool node, and their name."""
type Notes = dict[Node, tuple[Node, dict[str, str]]]
"""By Answer: the aggregator after it, and its output for each piece's template."""

_ADDED = re.compile(rf"{OURS}(manager|merge|note|answer)(_\d+)?")
_CHOSEN_ANEW = ("assistant_message", "manager_model")


def dismantle(draft: Draft) -> Settings | None:
    """Takes out the Remembers and what only serves them, and returns the settings to carry over.

    None, with nothing changed, if that would lose something of the builder's.
    """
    graph, keepers = draft.graph, faults.answer_keepers(draft.graph)
    going = {*keepers, *(node for node in graph.nodes.values() if _ADDED.fullmatch(node.id))}
    going |= {node for node in Shown(graph).notices if going.intersection(graph.read_by(node))}
    staying = [node for node in graph.nodes.values() if node not in going]
    kept = _common_settings(graph, keepers)
    if kept is None or keepers != graph.ours("remember") or going & {*graph.read_by(staying)}:
        draft.unsure("kept", graph.ours("remember"))
        return None
    draft.changed("replaced", nodes=keepers)
    for node in sorted(going, key=lambda node: node.id):
        draft.remove(node)
    graph.follow()
    used = set(graph.uses(staying))
    draft.environment[:] = [
        each
        for each in draft.environment
        if not each["name"].startswith(CONSTANTS) or f"env.{each['name']}" in used
    ]
    return kept


def _common_settings(graph: Graph, keepers: list[Node]) -> Settings | None:
    """None unless they would mean the same at the end of every path."""
    kept: Settings = {}
    for node, section in product(keepers, ("tool_parameters", "tool_configurations")):
        for name, entry in (node.data.get(section) or {}).items():
            if (value := node.setting(name)) is None or name in _CHOSEN_ANEW:
                continue
            alike = [value] if name in faults.AGREED else [value, None]
            sources = product(graph.of_kind("answer"), graph.read_by(entry))
            is_known = all(answer.follows(source) for answer, source in sources)
            if not is_known or any(other.setting(name) not in alike for other in keepers):
                return None
            kept[section, name] = entry
    return kept


def add_remembers(draft: Draft, recall: Node, manager: Model | None, kept: Settings) -> None:
    shown = Shown(graph := draft.graph)
    endings, merges, known = shown.endings(), graph.ours(MERGE), set(graph.nodes)
    if not endings:
        return
    manager = None if merges else manager
    # An edge from a merge is always taken, so it may lead only to a Remember that always runs.
    can_wait = [ending.when for ending in endings] == [ALWAYS]
    # Dify's assigner fails the run if a node beside it ends at the same moment.
    if manager and can_wait and not graph.of_kind("assigner", "human-input"):
        node = draft.add("manager", nodes.manager(recall.id, *manager), [(recall, ONWARD)])
        merges = [draft.add("merge", draft.tools.merge(node.id, recall.id), [(node, ONWARD)])]
    told, notes = faults.told(graph), _note_answers(draft, shown, endings)
    notice = "" if f"{recall.id}.notice" in told else ref(f"{recall.id}.notice")
    untold = [merge for merge in merges if f"{merge.id}.receipt" not in told]
    options = {"manager_model": selector(manager)} if manager and not merges else {}
    for ending in sorted(endings, key=lambda each: canvas.box(each.exits[0][0].placed)[1]):
        said, exits = _answer(draft, shown, ending, notes)
        # Only a branch holds back the Answer after it. Otherwise the receipt could take its place
        # in the stream early, and the bot's own words would wait behind it.
        data: Data = draft.tools.remember(said, **options) | {"error_strategy": FAILED}
        for (section, name), entry in kept.items():
            data[section][name] = entry
        remember = draft.add("remember", data, exits + [(m, ONWARD) for m in merges if can_wait])
        earlier = {node for last, _ in ending.exits for node in (last, *last.before)}
        tellers = [*(merge for merge in untold if can_wait or merge in earlier), remember]
        receipt = nodes.answer(notice + "".join(nodes.receipt(node.id) for node in tellers))
        draft.add("receipt", receipt, [(remember, ONWARD), (remember, FAILED)])
        answers = [answer for answer in shown.answers if answer.runs & ending.when]
        draft.changed("remember", remember=remember, nodes=answers)
    graph.follow()
    pickers = [node for node in graph.of_kind("variable-aggregator") if node.id not in known]
    draft.changed("pickers", nodes=pickers)
    names = (each["name"] for each in draft.environment)
    draft.changed("constants", names=[name for name in names if name.startswith(CONSTANTS)])
    draft.changed("receipt")
    draft.changed("manager_beside" if merges else "manager_after", model=manager and manager[1])


def _note_answers(draft: Draft, shown: Shown, endings: list[Ending]) -> Notes:
    """Adds an aggregator right after an Answer, which holds its pieces only if it was shown."""
    notes: Notes = {}
    needed: dict[Node, dict[str, Piece]] = {}
    for ending in endings:
        for piece in shown.pieces_at(ending):
            if not piece.text.isspace() and shown.needs_noting(piece, ending):
                needed.setdefault(piece.answer, {})[piece.template] = piece
    for answer, pieces in needed.items():
        groups = [[piece.variable or draft.constant(piece.text)] for piece in pieces.values()]
        for group in groups:
            if not answer.runs <= draft.graph.has_value(group[0]):
                group.append(draft.constant(""))
        data, outputs = nodes.aggregator(groups)
        notes[answer] = draft.insert("note", data, answer), dict(zip(pieces, outputs, strict=True))
    return notes


def _answer(draft: Draft, shown: Shown, ending: Ending, notes: Notes) -> tuple[str, list[Outlet]]:
    """A template of exactly what was shown, and the outlets after which it holds."""
    parts: list[list[Piece]] = []  # each of rivals, of which a turn shows at most one
    for piece in shown.pieces_at(ending):
        note, outputs = notes.get(piece.answer, (piece.answer, {}))
        if output := outputs.get(piece.template):
            when = piece.answer.runs & ending.when
            piece = replace(piece, text="", variable=f"{note.id}.{output}", when=when)
        elif piece.text:
            piece = replace(piece, when=ending.when)
        if parts and not any(rival.when & piece.when for rival in parts[-1]):
            parts[-1].append(piece)
        else:
            parts.append([piece])
    exits = [(notes[node][0] if node in notes else node, handle) for node, handle in ending.exits]
    groups = {}
    for at, rivals in enumerate(parts):
        if rivals[0].when is not ending.when:
            is_whole = union(piece.when for piece in rivals) is ending.when
            groups[at] = [p.variable for p in rivals] + ([] if is_whole else [draft.constant("")])
    templates = [rivals[0].template for rivals in parts]
    if groups:
        data, names = nodes.aggregator(list(groups.values()))
        exits = [(picker := draft.add("answer", data, exits), ONWARD)]
        for at, name in zip(groups, names, strict=True):
            templates[at] = ref(f"{picker.id}.{name}")
    return "".join(templates), exits
