from memory_ledger.plugin import agent, dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import Reply


class ConversationSearchTool(dify.AgentTool):
    def run(self, call: Call) -> Reply:
        return agent.search(call, sources="raw")
