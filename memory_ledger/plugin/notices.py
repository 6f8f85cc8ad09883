"""What Preview tells the builder, through an Answer node. A bot's users read none of it."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from cachetools import LRUCache

from memory_ledger import Merged, Remembered
from memory_ledger.base.errors import LedgerError
from memory_ledger.base.messages import Message, Parameter
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import remark

_MORE_THAN_THE_MESSAGE = ("assistant_message", "facts", "messages", "shared_memory", "to_forget")
_told: LRUCache[tuple[str, str], set[str]] = LRUCache(64)  # by builder and turn
_lock = threading.Lock()


def notices(call: Call, problems: Iterable[str]) -> list[str]:
    """Of these problems, and of settings that are valid but seldom meant."""
    found = list(problems)
    with suppress(LedgerError):  # which is among the problems
        found += _doubts(call)
    if not (found and call.identity.is_preview):
        return []
    shown = _untold(call, found)
    if call.role != "opens":
        shown = [Message("plugin.on_node", node=Parameter(call.tool), problem=p) for p in shown]
    return [f"⚠ Memory Ledger: {remark(problem, call.wording)}" for problem in shown]


def _untold(call: Call, problems: list[str]) -> list[str]:
    """Each node of a turn meets the same trouble with the store, and once is enough."""
    turn_id = call.identity.turn_id()
    with _lock:
        told = _told.setdefault((call.caller.end_user, turn_id), set()) if turn_id else set()
    by_kind = {
        key if (key := getattr(p, "key", "")).startswith("store.") else p: p for p in problems
    }
    untold = [problem for kind, problem in by_kind.items() if kind not in told]
    told.update(by_kind)
    return untold


def outputs_of(call: Call, result: Merged | Remembered) -> dict[str, Any]:
    """With the notices in its receipt. A refused change is the guard at work, and no fault."""
    outputs, problems = dict(vars(result)), list[str]()
    manager_problem = outputs.pop("manager_problem", "")
    for warning in call.warnings:
        if getattr(warning, "key", "") == "profile.unreadable":  # which is worded for the model
            problems.append(Message("plugin.manager_unread"))
        elif warning not in result.reason or warning == manager_problem:
            problems.append(warning)
    receipt = "\n\n".join([result.receipt, *notices(call, problems)])
    return outputs | {"receipt": receipt, "reason": call.everyday_wording.of(result.reason)}


def _doubts(call: Call) -> Iterator[str]:
    params, identity = call.params, call.identity
    if call.role == "opens":
        yield from _misplaced_variables(call)
        if identity.is_own_id and not call.warnings and call.user().keeps_no_answers():
            yield Message("plugin.no_remember")
        if params.has("mem0_user_id") and not params.flag("use_mem0"):
            yield _idle("mem0_user_id", "use_mem0")
        return
    if params.has("share_tag") and not params.has("shared_memory"):
        yield _idle("share_tag", "shared_memory")
    if call.role != "remembers" and not params.has("proposal"):
        yield Message("plugin.no_proposal")
    if not (opened := identity.opened_in_this_turn):
        return
    if call.role == "unstored":
        yield Message("plugin.not_kept")
    elif (owner := identity.owner) not in opened:
        name = "namespace" if any(o.user_id == owner.user_id for o in opened) else "user_id"
        yield Message("plugin.not_recalls", field=Parameter(name))
    if call.role == "remembers" and not params.given(*_MORE_THAN_THE_MESSAGE):
        yield Message("plugin.no_answer")
    elif (answer := params.raw("assistant_message")) and answer == params.raw("user_message"):
        yield Message("plugin.same_answer")


def _misplaced_variables(call: Call) -> Iterator[str]:
    """Dify's picker lists these beside sys.user_id."""
    changing = {
        call.caller.chat: "sys.conversation_id",
        call.identity.turn_id(): "sys.workflow_run_id",
        call.params.message("query").strip(): "sys.query",
    }
    owner = call.identity.owner
    if owner.user_id == call.caller.app_id:
        yield Message("plugin.one_for_all")
    for name in ("user_id", "namespace"):
        if variable := changing.get(getattr(owner, name)):
            yield Message("plugin.never_the_same", field=Parameter(name), variable=variable)


def _idle(name: str, needed: str) -> str:
    return Message("plugin.idle", field=Parameter(name), needed=Parameter(needed))
