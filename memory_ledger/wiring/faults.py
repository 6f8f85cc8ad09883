"""What is wrong with a bot's wiring. Each kind of fault comes with the nodes that have it."""

from itertools import combinations

from memory_ledger.base.messages import Message
from memory_ledger.wiring import prompts
from memory_ledger.wiring.answers import Shown
from memory_ledger.wiring.draft import Draft
from memory_ledger.wiring.graph import Graph, Node
from memory_ledger.wiring.nodes import MERGE, PROVIDER, Data, ref
from memory_ledger.wiring.turns import NEVER, union

AGREED = ("user_id", "namespace", "timezone", "schema")
"""A turn's nodes must not differ on these."""


def faults(draft: Draft) -> list[str]:
    graph = draft.graph
    if not graph.ours("recall", "remember"):
        return [Message("wiring.fault.unwired")]
    recalls = graph.ours("recall")
    kinds = {
        "released": list(filter(is_released, recalls[:1])),
        "no_memory": [node for node in prompts.speakers(graph) if prompts.lacking(graph, node)],
        "after_no_recall": [node for node in needing_recall(graph) if not node.follows(*recalls)],
        "pasted_id": list(filter(pasted_user_ids, graph.of_kind("agent"))),
    } | of_storing(draft)
    found = [Message(f"wiring.fault.{kind}", nodes=nodes) for kind, nodes in kinds.items() if nodes]
    for node in (*graph.ours(MERGE), *answer_keepers(graph)) if recalls else ():
        names = (
            name for name in AGREED if node.setting(name) not in (None, recalls[0].setting(name))
        )
        if fields := [draft.tools.label(name, draft.say.language) for name in names]:
            found.append(Message("wiring.fault.disagree", nodes=[node], fields=fields))
    return [*found]


def of_storing(draft: Draft) -> dict[str, list[Node]]:
    graph, shown = draft.graph, Shown(draft.graph)
    keepers, said = answer_keepers(graph), told(graph)
    remembered = union(node.outer.runs for node in graph.ours("remember"))
    twice = (pair for pair in combinations(keepers, 2) if pair[0].outer.runs & pair[1].outer.runs)
    unsure = [node for node in keepers if _may_be_unset(graph, node)]
    return {
        "no_remember": [answer for answer in shown.answers if not answer.runs <= remembered],
        "twice": list(dict.fromkeys(node for pair in twice for node in pair)),
        "may_not_run": unsure,
        "other_answer": [n for n in keepers if n not in unsure and _misses(draft, n, shown)],
        "no_receipt": [n for n in graph.ours(MERGE) or keepers if f"{n.id}.receipt" not in said],
    }


def is_released(recall: Node) -> bool:
    """Recall has since learnt which turn it is in."""
    return not recall.setting("dialogue_count")


def answer_keepers(graph: Graph) -> list[Node]:
    """The Remembers that store this turn, and not a team's note, a transcript or facts alone."""

    def has_other_job(node: Node) -> bool:
        if node.setting("shared_memory") and not node.setting("share_tag"):
            return True
        is_batch = node.setting("facts") or node.setting("messages")
        return bool(is_batch and not node.setting("assistant_message"))

    return [node for node in graph.ours("remember") if not has_other_job(node)]


def needing_recall(graph: Graph) -> list[Node]:
    following = [node for node in graph.ours("remember", MERGE) if not node.setting("user_id")]
    return following + [node for node in prompts.speakers(graph) if prompts.given_to(graph, node)]


def pasted_user_ids(agent: Node) -> list[Data]:
    """Dify pastes a template into an agent's tools as raw JSON, which a backslash then breaks."""
    tools = ((agent.data.get("agent_parameters") or {}).get("tools") or {}).get("value") or ()
    ours = (tool for tool in tools if str(tool.get("provider_name")).endswith(f"/{PROVIDER}"))
    boxes = ((tool.get("settings") or {}).get("user_id") or {} for tool in ours)
    boxes = (box["value"] if isinstance(box.get("value"), dict) else box for box in boxes)
    return [box for box in boxes if box.get("value") == ref("sys.user_id")]


def told(graph: Graph) -> set[str]:
    """The variables in the Answers."""
    return set(graph.uses(graph.of_kind("answer")))


def _may_be_unset(graph: Graph, remember: Node) -> bool:
    said = graph.uses(remember.setting("assistant_message"))
    return not all(remember.runs <= graph.has_value(variable) for variable in said)


def _misses(draft: Draft, remember: Node, shown: Shown) -> bool:
    """Whether it leaves out a model's words, or on some turn all that was shown."""
    graph, said = draft.graph, str(remember.setting("assistant_message") or "")
    held = graph.origins(said)
    texts = [said, *(str(e.get("value")) for e in draft.environment if f"env.{e['name']}" in held)]
    texts += [str(graph.source(variable).data.get("template", "")) for variable in held]
    kept = left_out = NEVER
    for piece in shown.pieces:
        when, words = piece.when & remember.outer.runs, piece.text.strip()
        if held & graph.origins(piece.template) or (words and any(words in text for text in texts)):
            kept |= when
        elif when and graph.models_behind(piece.template):
            return True
        else:
            left_out |= when
    return not left_out <= kept
