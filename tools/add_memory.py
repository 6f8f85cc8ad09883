from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import LANGUAGES, Message
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import Reply

_FILE = "dsl_file"


class AddMemoryTool(dify.LedgerTool):
    follows_recall = False

    def run(self, call: Call) -> Reply:
        # Dify imports every tool at the start, and a chat needs none of this.
        from memory_ledger.evaluation.tax.page import escaped
        from memory_ledger.wiring.chatflow import Choices, add_memory

        params, model = call.params, call.selector("manager_model") or {}
        languages = (params.choice("language", ("auto", *LANGUAGES)), call.settings.language)
        choices = Choices(
            manager=params.flag("manager", default=True),
            manager_model=(model.get("provider", ""), model.get("model", "")),
            language=next((each for each in languages if each in LANGUAGES), ""),
        )
        try:
            outcome = add_memory(_upload(call), _FILE, choices)
        except InputError as error:  # Dify would wrap it in "please contact the author"
            text = escaped(call.wording.of(error))
            return Reply({"status": "refused", "report": text}, text)
        parts = [f"**{outcome.headline}**"]
        for heading, lines in outcome.sections().items():
            parts += [f"### {heading}", "\n".join(f"- {escaped(line)}" for line in lines)]
        report = "\n\n".join(parts)
        # The DSL goes out only as a file, since Dify keeps a node's outputs in its log.
        files = {outcome.file_name: outcome.file} if outcome.status == "changed" else {}
        return Reply({"status": outcome.status, "report": report}, report, files)


def _upload(call: Call) -> bytes:
    if not call.params.has(_FILE):
        raise InputError(_FILE, Message("wiring.error.missing"))
    return call.platform.download(call.params.raw(_FILE), _FILE, Message("plugin.or_the_console"))
