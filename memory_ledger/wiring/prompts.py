"""Finds the models whose words the user reads, and puts memory into their prompts."""

from typing import Any

from memory_ledger.api.options import WINDOW
from memory_ledger.wiring import nodes
from memory_ledger.wiring.graph import MODELS, RELAYS, Graph, Node
from memory_ledger.wiring.nodes import Data, ref

_QUERY = ref("sys.query")
_WITH_THE_CHAT = ["standing", "relevant"]
_PROCESSORS = (*RELAYS, "code", "tool", "http-request", "parameter-extractor", "document-extractor")


def speakers(graph: Graph) -> dict[Node, bool]:
    """Each with whether its words surely reach the user as it wrote them."""
    answers = graph.of_kind("answer")
    sure = graph.models_behind(answers)
    unspoken = [answer for answer in answers if not graph.models_behind(answer)]
    found = sure | graph.models_behind(unspoken, (*RELAYS, "code"))
    # With no such model, one whose words a tool turns into the answer is all that there is.
    found = found or graph.models_behind(answers, _PROCESSORS)
    found = {node for node in found if "manager_input" not in given_to(graph, node)}
    return {node: node in sure for node in graph.of_kind(*MODELS) if node in found}


def given_to(graph: Graph, model: Node) -> set[str]:
    """The outputs of Recall that reach it."""
    used, recalls = graph.origins(model, (*RELAYS, "code")), graph.ours("recall")
    return {variable.split(".")[1] for variable in used if graph.source(variable) in recalls}


def lacking(graph: Graph, model: Node) -> list[str]:
    """A builder who chose other outputs, such as `context`, keeps them."""
    given = given_to(graph, model)
    if given.intersection(_WITH_THE_CHAT) or (not given and model.data.get("memory")):
        return [output for output in _WITH_THE_CHAT if output not in given]
    return [] if given else ["prompt"]


def window_of(data: Data) -> int:
    window = (data.get("memory") or {}).get("window") or {}
    return int(window.get("size") or WINDOW) if window.get("enabled") else WINDOW


def give(data: Data, recall: str, outputs: list[str]) -> bool:
    """False if the node has no place for them."""
    variables = [f"{recall}.{output}" for output in outputs]
    if data["type"] == "agent":
        return _give_to_agent(data, recall, variables)
    prompt = data["prompt_template"]
    if isinstance(prompt, dict):
        # A completion model goes on from the end of its prompt, so memory comes first, and closed.
        key, memory = _spelled(data, prompt, variables)
        prompt[key] = f"<memory>\n{memory}\n</memory>\n\n{prompt.get(key) or ''}"
        return True
    if data.get("memory") and "relevant" in outputs:
        user_box = data["memory"].get("query_prompt_template") or _QUERY
        data["memory"]["query_prompt_template"] = _joined(ref(variables.pop()), user_box)
    if variables:
        if not any(message["role"] == "system" for message in prompt):
            prompt.insert(0, {"id": nodes.stable_id("system"), "role": "system", "text": ""})
        system = next(message for message in prompt if message["role"] == "system")
        key, memory = _spelled(data, system, variables)
        system[key] = _joined(system.get(key), memory)
    return True


def renew(data: Data, recall: str, *, is_released: bool) -> bool:
    """Where Dify sends the chat, `prompt` would repeat it. Released flows sent it that way."""
    old, new = ref(f"{recall}.prompt"), ref(f"{recall}.standing")
    if data["type"] == "agent":
        box, key = (data.get("agent_parameters") or {}).get("instruction") or {}, "value"
    else:
        prompt = data["prompt_template"]
        box, key = (prompt[0] if prompt and isinstance(prompt, list) else {}), "text"
    if old not in str(box.get(key)) or box.get("edition_type") == "jinja2":
        return False
    if is_released and not data.get("memory"):
        match data.get("prompt_template"):
            case [_, *_, {"role": "user", "text": str() as text} as last] if (
                _QUERY in text and last.get("edition_type") != "jinja2"
            ):
                data |= nodes.chat_window(WINDOW, data["prompt_template"].pop()["text"])
            case None:
                data |= nodes.chat_window(WINDOW, _QUERY)
    if data.get("memory"):
        box[key] = box[key].replace(old, new)
    return bool(data.get("memory"))


def _give_to_agent(data: Data, recall: str, variables: list[str]) -> bool:
    if job := data.get("agent_job"):
        task = data.get("agent_task") or job.get("workflow_prompt") or "Answer the user's query."
        memory = f"What you remember of this user, in order: {nodes.pieces(recall)}"
        job["workflow_prompt"] = data["agent_task"] = _joined(task, memory)
        return True
    parameters = data.get("agent_parameters") or {}
    if "instruction" not in parameters:
        return False
    if variables[-1].endswith(".relevant") and "query" in parameters:
        query = _joined(ref(variables.pop()), _template(parameters["query"]))
        parameters["query"] = {"type": "constant", "value": query}
    instruction = _joined(_template(parameters["instruction"]), *map(ref, variables))
    parameters["instruction"] = {"type": "constant", "value": instruction}
    return True


def _template(parameter: Data) -> Any:
    value = parameter.get("value")
    return ref(".".join(value)) if isinstance(value, list) else value


def _spelled(data: Data, message: Data, variables: list[str]) -> tuple[str, str]:
    """The key of the message's text, and the variables as that text takes them."""
    if message.get("edition_type") != "jinja2":
        return "text", _joined(*map(ref, variables))
    named = {f"memory_{variable.split('.')[1]}": variable.split(".") for variable in variables}
    config = data["prompt_config"] = data.get("prompt_config") or {}
    config["jinja2_variables"] = [
        *(config.get("jinja2_variables") or ()),
        *({"variable": name, "value_selector": selector} for name, selector in named.items()),
    ]
    return "jinja2_text", _joined(*("{{ " + name + " }}" for name in named))


def _joined(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))
