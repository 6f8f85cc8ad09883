from memory_ledger import agent, dify
from memory_ledger.call import Call, Reply


class ArchivalMemoryInsertTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        return agent.insert_fact(call)
