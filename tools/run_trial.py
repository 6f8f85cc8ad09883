from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import Reply


class RunTrialTool(dify.LedgerTool):
    follows_recall = False

    def run(self, call: Call) -> Reply:
        from memory_ledger.plugin.trials import steps

        return steps.start(call) if call.params.has("reply") else steps.at_once(call)
