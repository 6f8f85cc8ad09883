"""Reads the YAML file that defines outside arms. docs/evaluating.md describes it."""

import os
from pathlib import Path
from typing import Any

import yaml

from ledger_cli import terminal
from ledger_cli.arms.command import CommandArm
from ledger_cli.arms.dify_app import DifyAppArm
from ledger_cli.plugin_files import load_yaml
from memory_ledger.base.errors import InputError
from memory_ledger.evaluation.trial.arms import ARMS
from memory_ledger.evaluation.trial.setup import OutsideArm
from memory_ledger.readers.decoding import decode

_APP_KEYS = {"app": str, "key_env": str, "user": str, "inputs": dict, "canary": bool}
_COMMAND_KEYS = {
    "command": str,
    "folder": str,
    "setup": str,
    "teardown": str,
    "plant": str,
    "pass_env": list,
}


def read_arms(path: Path) -> dict[str, OutsideArm]:
    try:
        arms = load_yaml(decode(terminal.read_file(path), str(path)))
    except yaml.YAMLError as error:
        raise InputError(str(path), f"is not valid YAML: {error}") from None
    if not isinstance(arms, dict) or not all(isinstance(arm, dict) for arm in arms.values()):
        raise InputError(str(path), "must map each arm's name to its settings.")
    return {str(name): _arm(str(name), settings, path) for name, settings in arms.items()}


def _arm(name: str, settings: dict[str, Any], path: Path) -> OutsideArm:
    where, types = f"{path}, arm {name}", _APP_KEYS if "app" in settings else _COMMAND_KEYS
    if name in ARMS:
        raise InputError(where, "has the name of a built-in arm. Rename it.")
    if not settings.keys() & {"app", "command"}:
        raise InputError(where, "needs `app` (a Service API address) or `command`.")
    for key, value in settings.items():
        if not isinstance(value, types.get(key, ())):
            takes = ", ".join(f"{key} ({kind.__name__})" for key, kind in types.items())
            raise InputError(where, f"cannot take this `{key}`. It takes {takes}.")
    if "app" in settings:
        variable = settings.pop("key_env", "DIFY_API_KEY")
        if not os.environ.get(variable):
            raise InputError(
                where, f"needs the app's API key in the environment variable {variable}."
            )
        return DifyAppArm(key=os.environ[variable], **settings)
    folder = path.parent / settings.pop("folder") if "folder" in settings else None
    if folder and not folder.is_dir():
        raise InputError(where, f"names the folder {folder}, which does not exist.")
    return CommandArm(folder=folder, **settings)
