from memory_ledger.base.errors import InputError
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import Reply


class ScoreTaxTool(dify.LedgerTool):
    follows_recall = False

    def run(self, call: Call) -> Reply:
        from memory_ledger.evaluation.tax.assessment import OPTIONS, assess, no_figures
        from memory_ledger.evaluation.tax.page import escaped
        from memory_ledger.plugin.trials.inputs import phrasebook

        say, options = phrasebook(call), {name: call.params.name(name) for name in OPTIONS}
        try:
            sources = {name: call.source(name) for name in ("rows", "baseline", "candidate")}
            given = {name: each for name, each in sources.items() if each[0] is not None}
            result = assess(given, options, say.language, call.warnings, lambda: _room(call))
        except InputError as error:
            if not call.params.flag("explain_errors"):
                raise
            text = escaped(problem := say.of(error))
            return Reply(no_figures() | {"advice": problem, "report": text}, text)
        report = result.outputs["report"]
        return Reply(result.outputs, report, result.files, text_lists_warnings=False)


def _room(call: Call) -> int | None:
    from memory_ledger.evaluation.tax.forecast import USUAL_ROOM

    if call.caller.is_agent:  # who may not look at the workspace
        return USUAL_ROOM
    census = call.everyone().census()
    return census.quota_bytes and max(census.quota_bytes - census.total_bytes, 0)
