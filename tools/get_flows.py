from pathlib import Path

from memory_ledger.base.errors import InputError
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Attachment, Call, Reply

_ROOT = Path(__file__).parent.parent
_TYPES = {".yml": "application/yaml", ".csv": "text/csv"}


class GetFlowsTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        shipped = sorted(_ROOT.glob("flows/*.yml")) + sorted(_ROOT.glob("examples/*.csv"))
        wanted = call.params.name("name")
        chosen = [path for path in shipped if wanted in ("", path.name, path.stem)]
        if not chosen:
            raise InputError("name", f"must be one of {', '.join(path.stem for path in shipped)}.")
        files = [Attachment(path.name, _TYPES[path.suffix], path.read_bytes()) for path in chosen]
        content = files[0].content.decode() if wanted else ""
        text = "Download a flow, then choose Import DSL file in Dify's Studio."
        return Reply({"names": [file.name for file in files], "content": content}, text, files)
