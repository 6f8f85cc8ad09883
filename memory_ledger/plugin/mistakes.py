"""A wrong setting on a node after Recall is not worth the turn, so the node goes on without it."""

from collections.abc import Callable

from memory_ledger.base.errors import InputError, StorageFullError, UserFullError
from memory_ledger.plugin.call import Call

# Without any of these, nothing is stored that the builder meant to keep out.
_DISPENSABLE = (
    "current",
    "embedding_model",
    "evidence",
    "forget_grace_days",
    "retention_days",
    "retention_kb",
    "time",
)


def going_on[T](call: Call, work: Callable[[], T], failed: T | None = None) -> T:
    """`failed` is for Preview, where Dify would hide this node's own error behind its defaults."""
    try:
        return work()
    except (InputError, StorageFullError, UserFullError) as error:
        name, identity = str(getattr(error, "parameter", "")), call.identity
        is_own = not name or call.params.has(name)  # Recall has told of its own
        if names := _to_do_without(call, name):
            call.warnings += [error.message] if is_own else []
            call.do_without(*names)
            return going_on(call, work, failed)
        if not (failed and is_own and identity.is_in_opened_turn and identity.is_preview):
            raise
        call.warnings.append(error.message)
        return failed


def _to_do_without(call: Call, name: str) -> list[str]:
    if not call.followed.has(name):
        return []
    if name == "timezone":
        return [name]
    if call.role == "unstored" or not call.identity.is_in_opened_turn:
        return []
    if name == "schema" and call.role == "remembers":  # a manager must not fill the default fields
        return [name, "manager_model", "to_forget"]
    would_misdate = name == "time" and call.params.has("messages")
    return [name] if name in _DISPENSABLE and not would_misdate else []
