"""Answers what the plugin asks of Dify in the middle of a call: storage and models."""

from collections.abc import Iterator
from typing import Any

from ledger_cli.errors import HostError
from ledger_cli.host.models import Models
from memory_ledger.api.workspace import KeyValue
from memory_ledger.base.errors import StorageError, StorageFullError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Completion

_MAX_KEY_BYTES = 256
_NO_USAGE = {"currency": "USD", "latency": 0, "tokens": 0, "total_tokens": 0} | {
    f"{side}{cost}": 0
    for side in ("", "prompt_", "completion_", "total_")
    for cost in ("price", "unit_price", "price_unit")
}


def answer_storage(storage: KeyValue, request: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Fails as the daemon does, and in its words."""
    key = request["key"]
    data: object = "ok"
    if not 0 < len(key.encode()) <= _MAX_KEY_BYTES or ".." in key or "\\" in key:
        raise HostError("invalid key")
    try:
        match request["opt"]:
            case "get":
                data = storage.get(key).hex()
            case "exist":
                data = storage.exist(key)
            case "set":
                storage.set(key, bytes.fromhex(request["value"]))
            case "del":
                storage.delete(key)
    except StorageFullError:
        raise HostError("allocated size is greater than max storage size") from None
    except StorageError:
        raise HostError("load data failed, please check if the key is correct") from None
    yield {"data": data}


def answer_model(models: Models, kind: str, request: dict[str, Any]) -> Iterator[dict[str, Any]]:
    model = request.get("model", "")
    if kind == "text_embedding":
        vectors = models.embed(model, request["texts"])
        yield {"model": model, "embeddings": vectors, "usage": _NO_USAGE}
    elif kind == "rerank":
        scores = models.rerank(model, request["query"], texts := request["docs"])
        docs = [{"index": n, "text": text, "score": scores[n]} for n, text in enumerate(texts)]
        yield {"model": model, "docs": docs}
    elif kind == "llm":
        prompt = [(message["role"], message["content"]) for message in request["prompt_messages"]]
        for piece in models.chat(model, prompt, request["completion_params"]):
            yield llm_chunk(model, piece)
    else:
        raise HostError(Message("cli.model.none"))


def llm_chunk(model: str, piece: Completion) -> dict[str, Any]:
    tokens = {"prompt_tokens": piece.input_tokens, "completion_tokens": piece.output_tokens}
    usage = _NO_USAGE | tokens | {"total_tokens": sum(tokens.values())}
    message = {"role": "assistant", "content": piece.text}
    return {"model": model, "delta": {"index": 0, "message": message, "usage": usage}}
