"""What Dify's plugin daemon and the Marketplace demand of a package."""

import io
import re
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from ledger_cli.errors import HostError
from ledger_cli.host.process import PluginProcess
from ledger_cli.packaging.archive import Files, manifest_of, zipped
from ledger_cli.plugin_files import load_yaml

_TAGS = set(
    """search image videos weather finance design travel social news medical productivity education
    business entertainment utilities agent rag trigger other""".split()
)
_FORGES = "github.com gitlab.com bitbucket.org gitee.com codeberg.org git.sr.ht".split()
_MAX_BYTES = 50 * 2**20
_MAX_TEXT = 1024
_OLDEST_SDK = (0, 10)
_HOST = re.compile(rb"https?://((?:[a-z0-9-]+\.)+[a-z]{2,})")
_MONEY = re.compile(
    rb"(?i)\b(transaction|charge|refund|payment|payout|checkout|deposit|withdraw|trading)(s|d|ed|al)?\b"
)


def problems(files: Files) -> list[str]:
    """Starting the plugin makes Dify's SDK check every declaration, and import every tool."""
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(folder)
        try:
            PluginProcess(Path(folder)).close()
        except HostError as error:
            return [str(error)]
    manifest = manifest_of(files)
    author, found = manifest["author"], [*_manifest(manifest, files), *_contents(files)]
    for name in (name for name in files if name.endswith(".yaml")):
        document = load_yaml(files[name].decode())
        found += (f"{name}: {problem}" for problem in _texts(document))
        if name.startswith(("provider/", "tools/")) and document["identity"]["author"] != author:
            found.append(f"{name}: identity.author differs from the manifest's")
    return found


def marketplace_warnings(files: Files) -> Iterator[str]:
    """Dify installs a package in spite of these."""
    manifest = manifest_of(files)
    if urlsplit(manifest.get("repo", "")).netloc.removeprefix("www.") not in _FORGES:
        yield (
            "The Marketplace needs the source's address in the manifest and the README, at one of "
            f"{', '.join(_FORGES)}. Give --repo (make: REPO=)."
        )
    if "contact" not in manifest:
        yield "The Marketplace needs an email address in the manifest. Give --contact (make: CONTACT=)."
    code = b"\n".join(content for name, content in files.items() if name.endswith(".py"))
    for host in sorted(set(map(bytes.decode, _HOST.findall(code)))):
        if host not in manifest["network"]["domains"] and not host.endswith("example.com"):
            yield f"The code names {host}, which is not in the manifest's network.domains."
    scanned = (name for name in files if name.endswith((".md", ".yaml", ".yml", ".py", ".js")))
    if "repo" in manifest and (names := [name for name in scanned if _MONEY.search(files[name])]):
        yield (
            'Words such as "transaction" send a plugin to the Marketplace\'s financial review. '
            f"In the pull request, say what they mean in {', '.join(names)}."
        )


def _manifest(manifest: dict[str, Any], files: Files) -> Iterator[str]:
    for name in (f"_assets/{manifest['icon']}", manifest.get("privacy", "privacy"), "README.md"):
        if not files.get(name, b"").strip():
            yield f"{name} is missing or empty"
    if not re.fullmatch(r"\d{1,4}(\.\d{1,4}){2}(-\w{1,16})?", manifest["version"]):
        yield "manifest.yaml: version must be like 1.2.3"
    if not manifest["resource"]["permission"].get("endpoint", {}).get("enabled"):
        yield "manifest.yaml: endpoints need resource.permission.endpoint"
    if len(manifest["plugins"]["tools"]) != 1 or manifest["meta"]["runner"]["version"] != "3.12":
        yield "manifest.yaml: Dify runs one tool provider, on Python 3.12"
    for tag in sorted(set(manifest["tags"]) - _TAGS):
        yield f"manifest.yaml: {tag} is not a known tag"


def _contents(files: Files) -> Iterator[str]:
    if sum(map(len, files.values())) > _MAX_BYTES:
        yield "the files add up to more than 50 MiB"
    if re.search("[\u3400-\u9fff]", files.get("README.md", b"").decode()):
        yield "README.md has Chinese characters, which belong in its translations"
    sdk = re.search(rb"dify-plugin==(\d+)\.(\d+)", files["requirements.txt"])
    if not sdk or (int(sdk[1]), int(sdk[2])) < _OLDEST_SDK:
        yield "requirements.txt must pin dify-plugin 0.10.0 or later"
    for line in files["requirements.txt"].decode().splitlines():
        if not re.fullmatch(r"[\w.\[\]-]+==[\w.]+|#.*|", line):
            yield f"requirements.txt: {line} must be pinned to a release"


def _texts(node: Any) -> Iterator[str]:
    if isinstance(node, dict) and node.keys() & {"en_US", "ja_JP", "zh_Hans"}:
        if "en_US" not in node or any(len(str(text)) >= _MAX_TEXT for text in node.values()):
            yield "each localised text needs en_US, and must be under 1,024 characters"
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _texts(child)
