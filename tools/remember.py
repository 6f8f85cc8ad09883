from memory_ledger.api.user import GRACE_DAYS
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import Reply


class RememberTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        params, user = call.params.uncast("messages", "evidence"), call.user()
        recalled_with = call.identity.opened()
        stored = user.remember(
            params.message("user_message"),
            params.text("assistant_message"),
            messages=params.json("messages") or (),
            facts=params.raw("facts"),
            turn_id=call.identity.turn_id(),
            chat=call.caller.chat,
            time=params.moment("time"),
            evidence=params.json("evidence") or (),
            check_facts=params.flag("check_facts"),
            embedder=call.embedder(recalled_with.embedding_model if recalled_with else None),
            use_mem0=params.flag("use_mem0"),
            manager=call.language_model("manager_model"),
            schema=call.schema() or (recalled_with.schema if recalled_with else None),
            forget_grace_days=call.grace_days(default=GRACE_DAYS),
            shared_memory=call.shared_memory(),
            **call.retention(),
        )
        if not recalled_with:
            call.identity.open_to_agents()
        return Reply(vars(stored), f"Saved {stored.saved} new item(s). {stored.reason}".strip())
