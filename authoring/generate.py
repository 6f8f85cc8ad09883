"""Writes the tool declarations, the flows and the tool reference."""

from typing import Any

import jinja2
import yaml

from authoring import chat_flows, evaluation_flows, upkeep_flows
from authoring.declarations import DECLARATIONS
from authoring.sources import FOLDER
from memory_ledger.base.messages import LANGUAGES

ROOT = FOLDER.parent
_NOTICE = "# Generated from authoring/ by `make generate`.\n"


class _Readable(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Readable.add_representer(str, _Readable.represent_str)


def _as_yaml(document: Any) -> str:
    text = yaml.dump(document, Dumper=_Readable, allow_unicode=True, sort_keys=False, width=1000)
    return _NOTICE + text


def generated_files() -> dict[str, str]:
    flows = [
        *chat_flows.flows(),
        upkeep_flows.erase_on_schedule(),
        *map(upkeep_flows.add_memory, LANGUAGES),
        *map(evaluation_flows.tax_evaluation, LANGUAGES),
        *map(evaluation_flows.score_results, LANGUAGES),
    ]
    reference = jinja2.Template((FOLDER / "tools.md.jinja").read_text("utf-8"), trim_blocks=True)
    return {
        **{f"tools/{name}.yaml": _as_yaml(tool) for name, tool in DECLARATIONS.items()},
        **{f"flows/{flow.file_name}": _as_yaml(flow.document()) for flow in flows},
        "docs/tools.md": reference.render(tools=DECLARATIONS),
    }


if __name__ == "__main__":
    for path, content in generated_files().items():
        (ROOT / path).write_text(content, "utf-8")
