"""The start of a turn: Recall, and the models that are given what it finds."""

import hashlib
import re

from memory_ledger.api.options import WINDOW
from memory_ledger.wiring import faults, nodes, prompts
from memory_ledger.wiring.draft import Draft
from memory_ledger.wiring.graph import FAILED, MODELS, ONWARD, Node
from memory_ledger.wiring.nodes import MERGE, Data, ref

USUAL_ZONES = {"en": "UTC", "ja": "Asia/Tokyo", "zh": "Asia/Shanghai"}
_LARGEST_WINDOW = 100
_GRACE = "forget_grace_days"
_FOLLOWED = (*faults.AGREED, _GRACE)
"""Later nodes take these from Recall."""


def add_recall(draft: Draft, namespace: str, timezone: str) -> Node:
    chosen = {
        "namespace": namespace or _namespace(draft),
        "timezone": timezone or USUAL_ZONES[draft.say.language],
    }
    for node in faults.answer_keepers(draft.graph)[:1]:  # whose memory must stay within reach
        given = {name: value for name in _FOLLOWED if (value := node.setting(name)) is not None}
        chosen |= {"namespace": ""} | given
    recall = draft.add("recall", _fresh(draft, **chosen), [(draft.graph.start, ONWARD)], below=True)
    draft.put_first(recall)
    draft.changed("recall", timezone=chosen["timezone"])
    draft.changed("namespace", name=chosen["namespace"])
    return recall


def bring_forward(draft: Draft, recall: Node) -> bool:
    """Makes a builder's own Recall run before all else, unless it needs another node's output."""
    needs = set(draft.graph.read_by(recall)) - {draft.graph.start}
    if needs or recall.outer is not recall or FAILED in recall.taken:
        return False
    draft.put_first(recall)
    draft.changed("moved", nodes=[recall])
    return True


def upgrade(draft: Draft, recall: Node) -> None:
    """The steps of CHANGELOG.md that concern the tool nodes."""
    graph, told = draft.graph, faults.told(draft.graph)
    for node in (*graph.ours(MERGE), *faults.answer_keepers(graph)):
        if recall.setting(_GRACE) is None and isinstance(node.setting(_GRACE), int):
            recall.configure(_GRACE, node.setting(_GRACE))
        for name in _FOLLOWED:
            if node.follows(recall) and node.setting(name) == recall.setting(name):
                (node.data.get("tool_configurations") or {}).pop(name, None)
        if (receipt := f"{node.id}.receipt") in told and f"{node.id}.files" not in told:
            _extend_defaults(node, nodes.falling_back(files=[]))
            for each in (answer.data for answer in graph.of_kind("answer")):
                each["answer"] = each["answer"].replace(ref(receipt), nodes.receipt(node.id))
    for name, variable in draft.tools.bound("recall").items():
        if name in ("user_message", "turn_id", "dialogue_count") and not recall.setting(name):
            recall.configure(name, variable)
    draft.changed("upgraded")


def give_memory(draft: Draft, recall: Node, *, is_released: bool) -> None:
    graph, speakers = draft.graph, prompts.speakers(draft.graph)
    given: list[Node] = []
    closed: list[Node] = []
    for node in speakers:
        is_renewed = prompts.renew(node.data, recall.id, is_released=is_released)
        if outputs := prompts.lacking(graph, node):
            has_place = node.follows(recall) and prompts.give(node.data, recall.id, outputs)
            (given if has_place else closed).append(node)
        elif is_renewed:
            given.append(node)
    for node in graph.of_kind("agent"):
        for box in faults.pasted_user_ids(node):
            box["value"] = ""
            draft.changed("pasted_id", nodes=[node])
    draft.unsure("no_speaker", [] if speakers else [recall])
    draft.unsure("no_place", closed)
    if not given:
        return
    windows = [prompts.window_of(node.data) for node in speakers if node.data.get("memory")]
    if windows and min(windows) != (recall.setting("recent_turns") or WINDOW):
        recall.configure("recent_turns", min(*windows, _LARGEST_WINDOW))
    _extend_defaults(recall, _fresh(draft))
    draft.changed("given", nodes=given)
    draft.unsure("indirect", [node for node in given if not speakers[node]])
    others = (node for node in graph.of_kind(*MODELS) if node not in speakers)
    draft.unsure("left_alone", [node for node in others if not prompts.given_to(graph, node)])


def _fresh(draft: Draft, **options: object) -> Data:
    return draft.tools.recall("\n\n" + draft.say("unreached"), **options)  # it follows the answer


def _extend_defaults(node: Node, model: Data) -> None:
    """When a node fails, an output with no default is read as its bare name."""
    if node.data.get("error_strategy") == model["error_strategy"]:
        known = {each["key"] for each in node.data["default_value"]}
        node.data["default_value"] += [d for d in model["default_value"] if d["key"] not in known]


def _namespace(draft: Draft) -> str:
    """The same for each export of a bot. Its first node's id tells two bots of one name apart."""
    name = str(draft.document["app"].get("name") or "bot")
    digest = hashlib.sha256(f"{name}/{draft.graph.start.id}".encode()).hexdigest()
    return "-".join([*re.findall(r"\w+", name[:40].lower()), digest[:6]])
