"""Answers what the plugin asks of Dify in the middle of a call: storage and models."""

from collections.abc import Iterator
from typing import Any

from ledger_cli.errors import HostError
from ledger_cli.host.models import Models
from memory_ledger.api.hosting import KeyValue
from memory_ledger.base.errors import ServiceError, StorageError, StorageFullError

_MAX_KEY_BYTES = 256
_FREE = {"total_price": 0, "currency": "USD", "latency": 0}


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
        usage = dict.fromkeys(("tokens", "total_tokens", "unit_price", "price_unit"), 0) | _FREE
        yield {"model": model, "embeddings": models.embed(model, request["texts"]), "usage": usage}
    elif kind == "rerank":
        scores = models.rerank(model, request["query"], texts := request["docs"])
        docs = [{"index": n, "text": text, "score": scores[n]} for n, text in enumerate(texts)]
        yield {"model": model, "docs": docs}
    elif kind == "llm":
        prompt = [(message["role"], message["content"]) for message in request["prompt_messages"]]
        for piece in models.chat(model, prompt, request["completion_params"]):
            message = {"role": "assistant", "content": piece.text}
            usage = _usage(piece.input_tokens, piece.output_tokens)
            yield {"model": model, "delta": {"index": 0, "message": message, "usage": usage}}
    else:
        raise ServiceError(f"the local host does not serve {kind}")


def _usage(prompt: int, completion: int) -> dict[str, Any]:
    usage = _FREE | {"total_tokens": prompt + completion}
    for side, tokens in (("prompt", prompt), ("completion", completion)):
        usage |= {f"{side}_{price}": 0 for price in ("unit_price", "price_unit", "price")}
        usage[f"{side}_tokens"] = tokens
    return usage
