"""The plugin's name to Dify, for the nodes and the dependency."""

import hashlib
import re
from typing import Any

from memory_ledger.base import plugin_files

IDENTIFIER = re.compile(r"[a-z0-9_-]+/memory_ledger:[\w.-]+@[0-9a-f]{32,64}")


def dependency(identifier: str = "") -> tuple[str, dict[str, Any]]:
    """The author, and the entry for a DSL file. By default, those of the running plugin."""
    manifest = plugin_files.declaration("manifest.yaml")
    kind, key = "package", "plugin_unique_identifier"
    if not identifier:
        # Dify names a plugin's folder after its checksum. Dify Cloud does not, but there plugins
        # come from the Marketplace, which finds one by its name and version.
        checksum = plugin_files.PLUGIN_ROOT.name.partition("@")[2]
        if not checksum:
            kind, key = "marketplace", f"marketplace_{key}"
            checksum = hashlib.sha256(str(manifest).encode()).hexdigest()
        identifier = f"{manifest['author']}/{manifest['name']}:{manifest['version']}@{checksum}"
    entry = {"current_identifier": None, "type": kind, "value": {key: identifier}}
    return identifier.partition("/")[0], entry
