from memory_ledger.plugin import agent, dify
from memory_ledger.plugin.call import Call, Reply


class ArchivalMemoryInsertTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        return agent.insert_fact(call)
