from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import Reply


class ContinueTrialTool(dify.LedgerTool):
    follows_recall = False

    def run(self, call: Call) -> Reply:
        from memory_ledger.plugin.trials import steps

        return steps.hand_over(call) if call.params.flag("hand_over") else steps.step(call)
