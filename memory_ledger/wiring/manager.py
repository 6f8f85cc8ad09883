"""Which model keeps a bot's profile and facts."""

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.wiring import faults, nodes, prompts
from memory_ledger.wiring.draft import Draft
from memory_ledger.wiring.graph import MODELS, Graph, Node

type Model = tuple[str, str]
"""A provider, and a model's name."""


def manager_of(graph: Graph) -> tuple[list[Node], Model | None]:
    """The nodes that choose the manager's model, and that model."""
    proposals = [merge.setting("proposal") for merge in graph.ours(nodes.MERGE)]
    managers = [node for node in graph.read_by(proposals) if node.kind == "llm"]
    choosers = managers or faults.answer_keepers(graph)
    for node in choosers:
        match node.data.get("model") or node.setting("manager_model"):
            case {"provider": provider, "name": name} | {"provider": provider, "model": name}:
                return choosers, (provider, name)
    return choosers, None


def selector(model: Model) -> nodes.Data:
    """As Remember's Manager model takes it."""
    chosen = {"provider": model[0], "model": model[1], "model_type": "llm", "mode": "chat"}
    return chosen | {"completion_params": {}}


def set_manager(node: Node, model: Model) -> None:
    if node.kind == "llm":
        node.data["model"] = nodes.llm([], *model)["model"]
    else:
        node.configure("manager_model", selector(model))


def named_or_own(draft: Draft, named_provider: str, name: str) -> Model | None:
    """The bot's own is that of the first model that the user reads, if it can chat."""
    if named_provider:
        return named_provider, name
    graph, packages, found = draft.graph, draft.document.get("agent_packages") or {}, []
    for node in (*prompts.speakers(graph), *graph.of_kind(*MODELS, "question-classifier")):
        match node.data:
            case {"model": {"provider": provider, "name": model, "mode": "chat"}}:
                found.append((provider, model))
            case {"agent_parameters": {"model": {"value": {"provider": provider, "model": model}}}}:
                found.append((provider, model))
            case {"agent_binding": {"package_ref": package_ref}}:
                chosen = packages[package_ref]["soul"].get("model") or {}
                found.append((chosen.get("model_provider"), chosen.get("model")))
    found = sorted(filter(all, found), key=lambda each: each[1] != name)
    if name and not found:
        raise InputError("manager_model", Message("wiring.error.no_provider"))
    return (found[0][0], name or found[0][1]) if found else None
