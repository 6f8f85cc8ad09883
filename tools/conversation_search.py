from memory_ledger.plugin import agent, dify
from memory_ledger.plugin.call import Call, Reply


class ConversationSearchTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        return agent.search(call, sources="raw")
