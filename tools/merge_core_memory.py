from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.log.revise import merge_carried, merge_stored
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call, Reply
from memory_ledger.profile.proposal import read_proposal
from memory_ledger.profile.values import as_text


class MergeCoreMemoryTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        params, schema = call.params, call.schema()
        current = params.json("current", limits.MESSAGE_CHARS)
        if not isinstance(current, dict | None):
            raise InputError("current", "must be a JSON object. Bind it to a `core_memory` output.")
        proposal = read_proposal(params.text("proposal", limits.PROPOSAL_CHARS), schema.top_names)
        request = call.merge_request(proposal, schema, current)
        if params.flag("persist", default=True):
            ledger = call.ledger()
            if mem0 := call.mem0(ledger):
                mem0.restore_profile()
            result = merge_stored(ledger, request)
            if mem0:
                mem0.flush()
        else:
            result = merge_carried(request, params.json("history"))
        call.warnings += result.refusals
        outputs = {
            "status": result.status,
            "core_memory": as_text(schema.present(result.profile)),
            "changes": result.changes,
            "reason": result.reason,
            "version": result.version,
            "history": as_text(result.history),
            "hidden": result.hidden,
        }
        return Reply(outputs, f"{result.status}: {result.reason}")
