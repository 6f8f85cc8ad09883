"""Gets the provider's credentials to the endpoint, so that nobody has to type them twice.

Only tools are given them, so the endpoint asks one. Flows and agents can ask too, and Dify may log
the answer. So the answer is encrypted with a one-time key that the endpoint leaves in the plugin's
storage for the length of the call. Whoever has no key there gets nothing.
"""

import json
import re
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from memory_ledger.api.workspace import JsonValue, KeyValue
from memory_ledger.base.errors import NotYoursError, StorageError
from memory_ledger.base.messages import Message
from memory_ledger.base.veils import veiled

TICKET = "console_ticket"
_LEAST_BYTES = 4096  # so that the length says nothing of a password

type AskTool = Callable[[dict[str, Any]], str]


def fetch(storage: KeyValue, ask_tool: AskTool) -> dict[str, Any]:
    """The endpoint's side."""
    ticket, key = secrets.token_hex(16), secrets.token_hex(32)
    (value := _value(storage, ticket)).write(key)
    try:
        return dict(json.loads(veiled(bytes.fromhex(ask_tool({TICKET: ticket})), key)))
    finally:
        with suppress(StorageError):
            value.discard()


def seal(storage: KeyValue, ticket: str, credentials: Mapping[str, Any]) -> str:
    """The tool's side."""
    if not (key := re.fullmatch("[0-9a-f]{32}", ticket) and _value(storage, ticket).read()):
        raise NotYoursError(Message("console.act_as_console"))
    return veiled(json.dumps(credentials).encode().ljust(_LEAST_BYTES), key).hex()


def _value(storage: KeyValue, ticket: str) -> JsonValue:
    return JsonValue(storage, f"console.pad.{ticket}")
