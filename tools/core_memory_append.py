from memory_ledger.plugin import agent, dify
from memory_ledger.plugin.call import Call, Reply
from memory_ledger.profile.proposal import Op


class CoreMemoryAppendTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        op = Op("append", call.params.name("field"), call.params.text("content"))
        return agent.edit_profile(call, op)
