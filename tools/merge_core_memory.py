from memory_ledger import InputError, Merged
from memory_ledger.base import limits
from memory_ledger.base.messages import Message
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.mistakes import going_on
from memory_ledger.plugin.notices import outputs_of
from memory_ledger.plugin.own_page import OwnPage
from memory_ledger.plugin.reply import Reply


class MergeCoreMemoryTool(dify.LedgerTool):
    role = "merges"

    def run(self, call: Call) -> Reply:
        if not call.params.flag("persist", default=True):
            call.role = "unstored"
        page, failed = OwnPage(call), Merged("failed", Message("plugin.see_warnings"), "")
        merged = going_on(call, lambda: _merge(call, page), failed)
        outputs = outputs_of(call, merged)
        return Reply(outputs, f"{merged.status}: {outputs['reason']}", page.files)


def _merge(call: Call, page: OwnPage) -> Merged:
    params = call.params
    current = params.json("current", limits.MESSAGE_CHARS)
    if not isinstance(current, dict | None):
        raise InputError("current", Message("plugin.not_a_profile"))
    proposal = params.text("proposal", limits.PROPOSAL_CHARS)
    if call.role == "merges" and not call.identity.is_turned_away:
        call.identity.note_merge()
        return call.user().merge(
            proposal,
            current=current,
            time=call.followed.moment("time"),
            use_mem0=call.followed.flag("use_mem0"),
            store_message=params.flag("store_message"),
            forget_grace_days=call.grace_days(),
            own_page=page.if_allowed(),
            **call.merge_options(),
            **call.turn(),
        )
    # Recall opened no memory for a refused id, so nothing can be said to be forgotten.
    proposal = "NONE" if call.identity.is_turned_away else proposal
    return call.nobody().merge_unstored(
        proposal, current, params.json("history"), **call.merge_options()
    )
