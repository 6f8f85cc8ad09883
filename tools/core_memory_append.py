from memory_ledger.plugin import agent, dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import Reply


class CoreMemoryAppendTool(dify.AgentTool):
    def run(self, call: Call) -> Reply:
        return agent.edit_profile(call, op="append", value=call.params.text("content"))
