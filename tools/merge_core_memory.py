from memory_ledger import InputError
from memory_ledger.api.carried import merge_carried
from memory_ledger.base import limits
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import Reply


class MergeCoreMemoryTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        params = call.params
        current = params.json("current", limits.MESSAGE_CHARS)
        if not isinstance(current, dict | None):
            raise InputError("current", "must be a JSON object. Bind it to a `core_memory` output.")
        proposal, options = params.text("proposal", limits.PROPOSAL_CHARS), call.merge_options()
        if params.flag("persist", default=True):
            merged = call.user().merge(
                proposal,
                current=current,
                time=params.moment("time"),
                use_mem0=params.flag("use_mem0"),
                store_message=params.flag("store_message"),
                forget_grace_days=call.grace_days(),
                **options,
            )
        else:
            del options["turn_id"], options["chat"]
            merged = merge_carried(
                proposal, current, params.json("history"), call.warnings.append, **options
            )
        return Reply(vars(merged), f"{merged.status}: {merged.reason}")
