from memory_ledger.evaluation.tax.assessing import OPTIONS, assess
from memory_ledger.evaluation.tax.phrases import LANGUAGES, Phrasebook
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import Reply


class ScoreTaxTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        sources = {name: call.source(name) for name in ("rows", "baseline", "candidate")}
        result = assess(
            {name: source for name, source in sources.items() if source[0] is not None},
            {name: call.params.name(name) for name in OPTIONS},
            Phrasebook(call.params.choice("language", LANGUAGES)),
            call.warnings,
        )
        return Reply(result.outputs, result.outputs["report"], result.files)
