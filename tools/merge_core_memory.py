from memory_ledger import InputError
from memory_ledger.base import limits
from memory_ledger.base.messages import Message
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.own_page import OwnPage
from memory_ledger.plugin.reply import Reply


class MergeCoreMemoryTool(dify.LedgerTool):
    role = "merges"

    def run(self, call: Call) -> Reply:
        params, page = call.params, OwnPage(call)
        if not params.flag("persist", default=True):
            call.role = "unstored"
        current = params.json("current", limits.MESSAGE_CHARS)
        if not isinstance(current, dict | None):
            raise InputError("current", Message("plugin.not_a_profile"))
        proposal = params.text("proposal", limits.PROPOSAL_CHARS)
        if call.role == "merges" and not call.identity.is_turned_away:
            call.identity.note_merge()
            merged = call.user().merge(
                proposal,
                current=current,
                time=call.moment("time"),
                use_mem0=call.followed.flag("use_mem0"),
                store_message=params.flag("store_message"),
                forget_grace_days=call.grace_days(),
                own_page=page.if_allowed(),
                **call.merge_options(),
                **call.turn(),
            )
        else:
            # Recall opened no memory for a refused id, so nothing can be said to be forgotten.
            proposal = "NONE" if call.identity.is_turned_away else proposal
            merged = call.nobody().merge_unstored(
                proposal, current, params.json("history"), **call.merge_options()
            )
        outputs = call.outputs(merged, merged.manager_problem)
        del outputs["manager_problem"]
        return Reply(outputs, f"{merged.status}: {outputs['reason']}", page.files)
