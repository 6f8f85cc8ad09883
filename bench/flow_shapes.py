"""python -m bench.flow_shapes FOLDER: lists the keys of our flows that no Dify export in it has."""

import argparse
import sys
from pathlib import Path
from typing import Any

from ledger_cli.plugin_files import FLOWS, load_yaml

# Read by graphon's node models or by Dify's editor, but seldom used in exports.
_RARE = {"error_strategy", "default_value", "retry_config", "reasoning_format", "desc"}


def _shapes(document: dict[str, Any]) -> set[tuple[str, str, str]]:
    """Each key that a flow uses, with where it stands."""
    workflow = document["workflow"]
    parts = [("top", document), ("app", document["app"]), ("workflow", workflow)]
    parts += [("features", workflow["features"])] + [
        ("edge", e) for e in workflow["graph"]["edges"]
    ]
    parts += [
        ("variable", v)
        for v in workflow["conversation_variables"] + workflow["environment_variables"]
    ]
    for node in workflow["graph"]["nodes"]:
        data = node["data"]
        parts += [("node", node), (f"data of {data['type']}", data)]
        parts += [("item", item) for item in data.get("items", ())]
        parts += [("condition", c) for case in data.get("cases", ()) for c in case["conditions"]]
        parts += [
            ("agent tool", t)
            for t in data.get("agent_parameters", {}).get("tools", {}).get("value", ())
        ]
    return {
        (where, key, type(value).__name__) for where, part in parts for key, value in part.items()
    }


def _in_folder(folder: Path) -> set[tuple[str, str, str]]:
    files = folder.glob("*.yml")
    return {shape for file in files for shape in _shapes(load_yaml(file.read_text("utf-8")))}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.flow_shapes")
    parser.add_argument("folder", type=Path)
    unknown = _in_folder(FLOWS) - _in_folder(parser.parse_args().folder)
    lines = [f"{where}: {key} ({kind})" for where, key, kind in unknown if key not in _RARE]
    print("\n".join(sorted(lines)) or "Every key is in some export.")
    return bool(lines)


if __name__ == "__main__":
    sys.exit(main())
