from memory_ledger.plugin import agent, dify
from memory_ledger.plugin.call import Call, Reply
from memory_ledger.profile.proposal import Op


class CoreMemoryReplaceTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        old, new = call.params.text("old_content"), call.params.text("new_content")
        op = Op("replace" if new else "remove", call.params.name("field"), new, old)
        return agent.edit_profile(call, op)
