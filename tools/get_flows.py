from memory_ledger.base import limits
from memory_ledger.base.plugin_files import PLUGIN_ROOT
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import Reply

_SHIPPED = ("flows/*.yml", "examples/*.csv")


class GetFlowsTool(dify.LedgerTool):
    follows_recall = False

    def run(self, call: Call) -> Reply:
        shipped = [path for pattern in _SHIPPED for path in sorted(PLUGIN_ROOT.glob(pattern))]
        wanted = call.params.name("name")
        chosen = [path for path in shipped if wanted in ("", path.name, path.stem)]
        if not chosen:
            limits.check_choice("name", wanted, [path.stem for path in shipped])
        files = {path.name: path.read_bytes() for path in chosen}
        content = files[chosen[0].name].decode() if wanted else ""
        text = "Download a flow, then choose Import DSL file in Dify's Studio."
        return Reply({"names": list(files), "content": content}, text, files)
