"""Takes the secrets out of a record, wherever it holds text."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, cast

from memory_ledger.base.pacing import paced
from memory_ledger.language.secrets import Secrets
from memory_ledger.log.records import Fact, Hiding, Record, Revision, Turn


def masked[R: Record](record: R, secrets: Secrets) -> R:
    """The record itself, if it holds none."""
    if isinstance(record, Turn):
        text = secrets.mask(record.text)
        return record if text is record.text else cast(R, replace(record, text=text))
    changes: dict[str, Any] = {}
    if isinstance(record, Fact):
        changes = {name: getattr(record, name) for name in ("text", "topic", "questions")}
        changes = {name: masked_value(value, secrets) for name, value in changes.items()}
    elif isinstance(record, Revision):
        changes = {"values": masked_value(record.values, secrets)}
    elif isinstance(record, Hiding) and record.items:
        items = record.items.items()
        changes = {"items": {i: [p, masked_value(v, secrets, p[-1]), n] for i, (p, v, n) in items}}
    is_same = all(getattr(record, name) == value for name, value in changes.items())
    return record if is_same else replace(record, **changes)


def without_secrets(turns: Iterable[Turn], secrets: Secrets) -> list[Turn]:
    """An answer may repeat the secret before it, with nothing to tell it by."""
    knowing, safe = secrets, []
    for turn in paced(turns):
        safe.append(masked(turn, knowing))
        if safe[-1] is not turn and turn.role == "user":
            knowing = secrets.knowing(knowing.found(turn.text))
    return safe


def masked_value(value: Any, secrets: Secrets, name: str = "") -> Any:
    """Any JSON value. A key such as `wifi_password` says what its value is."""
    if isinstance(value, dict):
        return {key: masked_value(each, secrets, key) for key, each in value.items()}
    if isinstance(value, list):
        return [masked_value(each, secrets, name) for each in value]
    if not isinstance(value, str):
        return value
    labelled = secrets.found(f"{name}: {value}") if name else ()
    return (secrets.knowing(labelled) if labelled else secrets).mask(value)
