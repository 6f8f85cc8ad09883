from typing import Any

from memory_ledger import LedgerError, Recalled
from memory_ledger.plugin import dify, recall_settings
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.notices import notices
from memory_ledger.plugin.reply import Reply, in_pieces, remark


class RecallTool(dify.LedgerTool):
    role = "opens"

    def run(self, call: Call) -> Reply:
        fail_safe = call.params.flag("fail_safe")
        try:
            found = _recall(call)
        except LedgerError as error:
            if not fail_safe or call.caller.is_agent:
                raise
            call.warnings.append(error.message)
            cause = remark(error.message, call.wording)
            found = Recalled.unavailable(cause if call.identity.is_preview else "")
        notice = "".join(f"{line}\n\n" for line in notices(call, call.warnings))
        outputs = vars(found) | {"notice": notice, "pieces": in_pieces(found.prompt)}
        if fail_safe or call.caller.is_agent:
            return Reply(outputs, found.prompt, text_lists_warnings=call.caller.is_agent)
        return Reply(outputs, found.context)


def _recall(call: Call) -> Recalled:
    is_turns_own, params = call.open_turn(), call.params
    call.grace_days()  # only later nodes use it, and this is where a builder is told of mistakes
    models: dict[str, Any] = {role: call.model(n) for n, role in recall_settings.MODELS.items()}
    found = call.user().recall(
        params.message("query"),
        now=call.followed.moment("now"),
        user_message=params.message("user_message") if is_turns_own else "",
        memories=params.raw("memories"),
        schema=call.schema(),
        topic=params.name("topic"),
        # In a chatflow, Remember does it after the answer.
        catch_up=call.caller.is_agent or not call.caller.chat,
        mem0_user_id=call.identity.mem0_user_id(),
        shared_memory=call.shared_memory(),
        **recall_settings.search_options(params),
        **models,
        **call.turn(),
        **call.retention(),
    )
    recall_settings.note(call)
    return found
