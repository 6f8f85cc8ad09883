"""What Dify's plugin daemon and the Marketplace demand of a package."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from ledger_cli.packaging.archive import Files
from ledger_cli.plugin_files import load_yaml

_VERSION = r"\d{1,4}(\.\d{1,4}){2}(-\w{1,16})?"
_MANIFEST_FORMS = {
    "author": r"(?!.*(dify|langgenius))[a-z0-9_-]{1,64}",
    "name": r"[a-z0-9_-]{1,128}",
    "version": _VERSION,
    "meta.version": _VERSION,
    "type": "plugin",
    "label.en_US": ".+",
    "description.en_US": ".+",
    "created_at": ".+",
    "resource.memory": r"[1-9]\d*",
    "meta.runner.language": "python",
    "meta.runner.version": r"3\.12",
}
_TOOL_FIELDS = (
    "identity.author",
    "identity.label.en_US",
    "description.human.en_US",
    "description.llm",
)
_PARAMETER_FIELDS = ("name", "label.en_US", "human_description.en_US", "type", "form")
_TAGS = set(
    """search image videos weather finance design travel social news medical productivity education
    business entertainment utilities agent rag trigger other""".split()
)
_FORGES = "github.com gitlab.com bitbucket.org gitee.com codeberg.org git.sr.ht".split()
_MAX_BYTES = 50 * 2**20
_MAX_TEXT = 1024
_CHINESE = re.compile("[\u4e00-\u9fff]")


def problems(files: Files) -> list[str]:
    if "manifest.yaml" not in files:
        return ["manifest.yaml is missing"]
    documents = {
        name: load_yaml(content.decode())
        for name, content in files.items()
        if name.endswith(".yaml")
    }
    manifest = documents["manifest.yaml"]
    found = [*_manifest(manifest, files), *_contents(files)]
    for provider in _at(manifest, "plugins.tools") or ():
        found += _provider(provider, documents, files, manifest.get("author"))
    for group in _at(manifest, "plugins.endpoints") or ():
        found += _endpoints(group, documents, files)
    return found + [
        f"{name}: {problem}" for name, document in documents.items() for problem in _texts(document)
    ]


def missing_for_marketplace(files: Files) -> Iterator[str]:
    """Dify installs a package without these."""
    manifest = load_yaml(files["manifest.yaml"].decode())
    if urlsplit(manifest.get("repo", "")).netloc.removeprefix("www.") not in _FORGES:
        yield (
            "The Marketplace needs the source's address in the manifest and the README, at one of "
            f"{', '.join(_FORGES)}. Give --repo (make: REPO=)."
        )
    if "contact" not in manifest:
        yield "The Marketplace needs an email address in the manifest. Give --contact (make: CONTACT=)."


def _at(document: Any, path: str) -> Any:
    for key in path.split("."):
        document = document.get(key) if isinstance(document, dict) else None
    return document


def _manifest(manifest: dict[str, Any], files: Files) -> Iterator[str]:
    for path, form in _MANIFEST_FORMS.items():
        if not re.fullmatch(form, str(_at(manifest, path) or "")):
            yield f"manifest.yaml: {path} must match {form}"
    named = (
        f"_assets/{manifest.get('icon')}",
        manifest.get("privacy"),
        f"{_at(manifest, 'meta.runner.entrypoint')}.py",
    )
    yield from (
        f"{name} is missing or empty"
        for name in (*named, "README.md")
        if not files.get(str(name), b"").strip()
    )
    if not set(_at(manifest, "meta.arch") or [""]) <= {"amd64", "arm64"}:
        yield "manifest.yaml: meta.arch must list amd64, arm64 or both"
    if not 1024 <= (_at(manifest, "resource.permission.storage.size") or 0) <= 2**30:
        yield "manifest.yaml: the storage size must be from 1 KiB to 1 GiB"
    if _at(manifest, "plugins.endpoints") and not _at(
        manifest, "resource.permission.endpoint.enabled"
    ):
        yield "manifest.yaml: endpoints need resource.permission.endpoint"
    if len(_at(manifest, "plugins.tools") or ()) != 1:
        yield "manifest.yaml: plugins.tools must list one provider"
    yield from (
        f"manifest.yaml: {tag} is not a known tag"
        for tag in manifest.get("tags", ())
        if tag not in _TAGS
    )


def _contents(files: Files) -> Iterator[str]:
    if sum(map(len, files.values())) > _MAX_BYTES:
        yield "the files add up to more than 50 MiB"
    if _CHINESE.search(files.get("README.md", b"").decode()):
        yield "README.md has Chinese characters; translations belong in readme/"
    sdk = re.search(rb"dify.plugin\s*[>=~]=\s*(\d+)\.(\d+)", files.get("requirements.txt", b""))
    if not sdk or (int(sdk[1]), int(sdk[2])) < (0, 5):
        yield "requirements.txt must ask for dify-plugin 0.5.0 or later"
    unwanted = re.compile(r"(^|/)(\.|__pycache__|tests/)|pyproject\.toml")
    yield from (f"{name} is not a runtime file" for name in files if unwanted.search(name))


def _provider(path: str, documents: dict[str, Any], files: Files, author: Any) -> Iterator[str]:
    tools = _at(documents.get(path), "tools") or []
    for name in (path, *tools):
        document = documents.get(name)
        if _at(document, "extra.python.source") not in files:
            yield f"{name} or its Python source is missing"
        if not re.fullmatch(r"[a-zA-Z0-9_-]+", _at(document, "identity.name") or ""):
            yield f"{name}: identity.name must be letters, digits, _ and -"
        if _at(document, "identity.author") != author:
            yield f"{name}: identity.author differs from the manifest's"
    for name in tools:
        tool = documents.get(name)
        yield from (f"{name}: {field} is missing" for field in _TOOL_FIELDS if not _at(tool, field))
        for parameter in _at(tool, "parameters") or ():
            yield from (
                f"{name}: a parameter has no {f}"
                for f in _PARAMETER_FIELDS
                if not _at(parameter, f)
            )


def _endpoints(path: str, documents: dict[str, Any], files: Files) -> Iterator[str]:
    for name in _at(documents.get(path), "endpoints") or [path]:
        if _at(documents.get(name), "extra.python.source") not in files:
            yield f"{name} or its Python source is missing"


def _texts(node: Any) -> Iterator[str]:
    if isinstance(node, dict) and node.keys() & {"en_US", "ja_JP", "zh_Hans"}:
        if "en_US" not in node or any(len(str(text)) >= _MAX_TEXT for text in node.values()):
            yield "each localised text needs en_US, and must be under 1,024 characters"
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _texts(child)
