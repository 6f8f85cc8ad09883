from memory_ledger.api.user import FORGET_MODES
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import Reply


class ForgetTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        params = call.params
        done = call.user().forget(
            params.text("query"),
            ids=params.strings("ids"),
            everything=params.flag("everything"),
            mode=params.choice("mode", tuple(FORGET_MODES)),
            dry_run=params.flag("dry_run"),
            use_mem0=params.flag("use_mem0"),
        )
        return Reply({"forgotten": done.forgotten, "items": done.items}, done.summary)
