"""Gets the provider's credentials to the endpoint, so that nobody has to type them twice.

Only tools are given them, so the endpoint asks one. Flows and agents can ask too, and Dify may log
the answer. So the answer is encrypted with a one-time pad that the endpoint leaves in the plugin's
storage for the length of the call. Whoever has no pad there gets nothing.
"""

import json
import re
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from memory_ledger.api.hosting import JsonValue, KeyValue
from memory_ledger.base.errors import NotYoursError, StorageError
from memory_ledger.base.messages import Message

TICKET = "console_ticket"
_PAD_BYTES = 8192

type AskTool = Callable[[dict[str, Any]], str]


def fetch(storage: KeyValue, ask_tool: AskTool) -> dict[str, Any]:
    """The endpoint's side."""
    ticket, pad = secrets.token_hex(16), secrets.token_bytes(_PAD_BYTES)
    (value := _value(storage, ticket)).write(pad.hex())
    try:
        return dict(json.loads(_masked(bytes.fromhex(ask_tool({TICKET: ticket})), pad)))
    finally:
        with suppress(StorageError):
            value.discard()


def seal(storage: KeyValue, ticket: str, credentials: Mapping[str, Any]) -> str:
    """The tool's side."""
    if not (pad := re.fullmatch("[0-9a-f]{32}", ticket) and _value(storage, ticket).read()):
        raise NotYoursError(Message("console.act_as_console"))
    return _masked(json.dumps(credentials).encode().ljust(_PAD_BYTES), bytes.fromhex(pad)).hex()


def _value(storage: KeyValue, ticket: str) -> JsonValue:
    return JsonValue(storage, f"console.pad.{ticket}")


def _masked(content: bytes, pad: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(content, pad, strict=True))
