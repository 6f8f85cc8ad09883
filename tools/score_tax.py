from memory_ledger.base.errors import InputError
from memory_ledger.evaluation.tax.blocks import to_html, to_markdown
from memory_ledger.evaluation.tax.phrases import LANGUAGES, Phrasebook
from memory_ledger.evaluation.tax.report import figures, questions_csv, report_blocks
from memory_ledger.evaluation.tax.results import Keys, Run, read_runs
from memory_ledger.evaluation.tax.scoring import score
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Attachment, Call, Reply


class ScoreTaxTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        params = call.params
        say = Phrasebook(params.choice("language", LANGUAGES))
        scored = score(
            _runs(call), call.warnings, params.name("baseline_arm"), params.name("candidate_arm")
        )
        blocks = report_blocks(scored, say)
        report = to_markdown(say("title"), blocks)
        page = to_html(say("title"), blocks, say.language)
        files = [
            Attachment("tax-report.html", "text/html", page.encode(errors="replace")),
            Attachment("tax-questions.csv", "text/csv", questions_csv(scored)),
        ]
        return Reply(figures(scored) | {"report": report}, report, files)


def _runs(call: Call) -> list[Run]:
    keys = Keys(*map(call.params.name, ("id_key", "verdict_key", "group_key")))
    rows, rows_parameter = call.source("rows")
    runs = [] if rows is None else read_runs(rows, rows_parameter, keys, call.warnings)
    for arm in ("baseline", "candidate"):
        source, parameter = call.source(arm)
        if (source is None) == (rows is None):
            raise InputError(
                arm, "give both `baseline` and `candidate`, as text or files, or else `rows` alone."
            )
        if source is not None:
            runs += read_runs(source, parameter, keys, call.warnings, arm)
    return runs
