"""How each namespace's Recall node is set, noted so that the console recalls in the same way.

A note holds the builder's settings, and nothing of any user's.
"""

import hashlib
from contextlib import suppress
from typing import Any

from cachetools import TTLCache

from memory_ledger.api.options import DEFAULT_MAX_CHARS, LAYOUTS, SOURCES
from memory_ledger.api.workspace import JsonValue, KeyValue
from memory_ledger.base import limits
from memory_ledger.base.errors import StorageError
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.params import Params
from memory_ledger.plugin.platform import Platform

MODELS = {"embedding_model": "embedder", "rerank_model": "reranker", "llm_model": "second_round"}
_ALSO_NOTED = (*MODELS, "schema", "timezone", "forget_grace_days")

# So that a warm recall pays no storage call. It expires, as another process may have written since.
_written: TTLCache[tuple[str, str], dict[str, Any]] = TTLCache(256, ttl=3600)


def search_options(params: Params) -> dict[str, Any]:
    return {
        "sources": params.choice("sources", SOURCES),
        "max_chars": params.integer("max_chars", DEFAULT_MAX_CHARS, 1, limits.CONTEXT_CHARS),
        "recent_turns": params.optional_integer("recent_turns", 100),
        "index": params.choice("index", LAYOUTS),
        "matches_only": params.flag("matches_only"),
        "use_mem0": params.flag("use_mem0"),
    }


def note(call: Call) -> None:
    key = call.caller.app_id, (namespace := call.identity.owner.namespace)
    given = call.params.given(*search_options(call.params), *_ALSO_NOTED)
    if not call.caller.is_agent and _written.get(key) != given:  # an agent's model chooses its own
        with suppress(StorageError):
            _value(call.platform.storage, namespace).write(given)
            _written[key] = given


def settings_of(storage: KeyValue, namespace: str) -> dict[str, Any] | None:
    """As Recall was given them."""
    given: dict[str, Any] | None = _value(storage, namespace).read()
    return given


def noted(storage: KeyValue, platform: Platform | None, namespace: str) -> dict[str, Any] | None:
    """As arguments of `UserMemory.recall`. With no platform there are no models."""
    if (given := settings_of(storage, namespace)) is None:
        return None
    options = search_options(params := Params(given))
    for name, option in MODELS.items():
        if platform and (selector := params.selector(name)):
            options[option] = platform.model(selector)
    return options | {"now": params.moment("now"), "schema": params.json("schema") or None}


def _value(storage: KeyValue, namespace: str) -> JsonValue:
    digest = hashlib.sha256(namespace.encode(errors="replace")).hexdigest()[:32]
    return JsonValue(storage, f"recall.{digest}")
