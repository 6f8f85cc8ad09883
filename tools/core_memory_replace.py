from memory_ledger.plugin import agent, dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import Reply


class CoreMemoryReplaceTool(dify.AgentTool):
    def run(self, call: Call) -> Reply:
        old, new = call.params.text("old_content"), call.params.text("new_content")
        return agent.edit_profile(call, op="replace" if new else "remove", value=new, old=old)
