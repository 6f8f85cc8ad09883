"""Reads the YAML file that defines outside arms. docs/evaluating.md describes it."""

import os
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from ledger_cli import terminal
from ledger_cli.arms.command import CommandArm
from ledger_cli.arms.dify_app import DifyAppArm
from ledger_cli.plugin_files import load_yaml
from memory_ledger import InputError
from memory_ledger.api.files import open_file
from memory_ledger.base.messages import Message, Parameter
from memory_ledger.evaluation.results_file import ARMS
from memory_ledger.evaluation.trial.setup import OutsideArm


def read_arms(path: Path) -> dict[str, OutsideArm]:
    try:
        arms = load_yaml(open_file(terminal.read_file(path), str(path)).text())
    except yaml.YAMLError as error:
        raise InputError(str(path), Message("cli.arms.not_yaml", cause=error)) from None
    if not isinstance(arms, dict) or not all(isinstance(arm, dict) for arm in arms.values()):
        raise InputError(str(path), Message("cli.arms.not_a_map"))
    return {str(name): _arm(str(name), settings, path) for name, settings in arms.items()}


def _arm(name: str, settings: dict[str, Any], path: Path) -> OutsideArm:
    where = Parameter(str(path), Message("cli.arms.place", name=name))
    if name in ARMS:
        raise InputError(where, Message("cli.arms.built_in"))
    if not settings.keys() & {"app", "command"}:
        raise InputError(where, Message("cli.arms.no_kind"))
    kind = DifyAppArm if "app" in settings else CommandArm
    try:
        arm = kind.model_validate(settings)
    except ValidationError as error:
        fault = error.errors()[0]
        values = {"name": fault["loc"][0], "cause": fault["msg"], "takes": [*kind.model_fields]}
        raise InputError(where, Message("cli.arms.bad_setting", **values)) from None
    if isinstance(arm, DifyAppArm) and not os.environ.get(arm.key_env):
        raise InputError(where, Message("cli.arms.no_key", name=arm.key_env))
    if isinstance(arm, CommandArm) and arm.folder:
        arm.folder = path.parent / arm.folder
        if not arm.folder.is_dir():
            raise InputError(where, Message("cli.arms.no_folder", path=arm.folder))
    return arm
