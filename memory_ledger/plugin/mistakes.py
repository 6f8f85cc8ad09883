"""A wrong setting on a node after Recall is not worth the turn, so the node goes on without it."""

from collections.abc import Callable

from memory_ledger.base.errors import InputError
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
    except InputError as error:
        name, is_own = str(error.parameter), call.params.has(error.parameter)
        names, identity = _to_do_without(call, name), call.identity
        is_told = failed and is_own and identity.is_in_opened_turn and identity.is_preview
        if not (names or is_told):
            raise
        if is_own:  # Recall has told of its own
            call.warnings.append(error.message)
    if failed and not names:
        return failed
    call.do_without(*names)
    return going_on(call, work, failed)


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
