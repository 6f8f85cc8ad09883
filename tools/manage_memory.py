import json
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.log import versions
from memory_ledger.log.forget import hidden_rows
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.outdated import outdated_note
from memory_ledger.operations import transfer, workspace
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call, Reply
from memory_ledger.profile.values import as_text
from memory_ledger.store.register import Owner

_FOR_ONE_USER = (
    "show",
    "history",
    "rollback",
    "fork",
    "export",
    "import",
    "usage",
    "hidden",
    "list_mem0",
)
_FOR_ALL_USERS = ("list_users", "sweep")


class ManageMemoryTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        action, schema = call.params.choice("action", _FOR_ONE_USER + _FOR_ALL_USERS), call.schema()
        if action in _FOR_ALL_USERS:
            data, profile = _across_users(call, action), {}
        else:
            ledger = call.ledger()
            data = _for_user(call, ledger, action)
            if mem0 := call.mem0(ledger) if action in ("rollback", "import") else None:
                mem0.flush()
            profile = ledger.state().profile
        text = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)
        return Reply({"core_memory": as_text(schema.present(profile)), "data": text}, text)


def _across_users(call: Call, action: str) -> Any:
    nobody, params = call.ledger_of(Owner(call.namespace(), "")), call.params
    if action == "list_users":
        return [owner.user_id for owner in workspace.users_of(nobody)]
    retention = call.retention()
    return workspace.sweep(
        nobody, call.ledger_of, retention, params.clock(), params.name("after_user")
    )


def _for_user(call: Call, ledger: Ledger, action: str) -> Any:
    params, now = call.params, call.params.clock()
    match action:
        case "history":
            return versions.history(ledger.state(), params.zone())
        case "export":
            return transfer.export(ledger.state())
        case "import":
            records = transfer.read_export(params.json("data", limits.FILE_BYTES))
            return {"imported": transfer.absorb(ledger, records, now)}
        case "fork":
            if params.name("target_namespace") in ("", ledger.owner.namespace):
                raise InputError("target_namespace", "must name another namespace to copy into.")
            target = call.ledger_of(Owner(call.namespace("target_namespace"), ledger.owner.user_id))
            return {"copied": transfer.fork(ledger, target, now)}
        case "usage":
            return workspace.usage(ledger)
        case "hidden":
            return hidden_rows(ledger.state())
        case "list_mem0":
            mem0 = call.mem0(ledger, needed=True)
            return mem0 and mem0.listing(params.name("mem0_user_id"))
        case "rollback":
            versions.roll_back(ledger, params.integer("version", default=-1), now)
    state = ledger.state()
    facts = [
        {"id": f.id, "text": f.text, "outdated": bool(outdated_note(state, f))}
        for f in state.facts()
    ]
    return {"version": len(state.revisions), "profile": state.profile, "facts": facts}
