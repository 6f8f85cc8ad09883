from memory_ledger import agent, dify
from memory_ledger.call import Call, Reply


class ConversationSearchTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        return agent.search(call, sources="raw")
