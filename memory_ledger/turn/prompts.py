"""The parts of both models' prompts that flows and trials also use. The words are in prompts.yaml."""

import re
from pathlib import Path

import yaml

from memory_ledger.base.models import Prompt
from memory_ledger.profile.schema import INSTRUCTIONS

_WRITTEN = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
TEXTS: dict[str, str] = {name: re.sub(r"\n +", " ", text) for name, text in _WRITTEN.items()}
ASSISTANT = TEXTS["assistant"]
NOTHING_TO_MANAGE = ("Reply NONE.", "Memory is unavailable. Reply NONE.")
FAILED = "(the manager model failed)"
"""Stands in for its reply. A flow gives it as the manager node's default value."""


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def memory_block(*parts: str) -> str:
    return paragraphs(TEXTS["memory_is_data"], *parts)


def profile_only_block(profile: str) -> str:
    """For a flow with no Recall node, which has only the profile's JSON."""
    exception = f"The profile's {INSTRUCTIONS} are the one exception. {TEXTS['wishes']}"
    return memory_block(exception, f"Profile: {profile}")


def answer_prompt(memory: str, question: str, persona: str = ASSISTANT) -> Prompt:
    return [("system", f"{persona}\n\n{memory}"), ("user", question)]


def manager_instructions(guide: str, *, with_facts: bool = True) -> str:
    """They stay the same from turn to turn."""
    changes = TEXTS["fact_changes" if with_facts else "profile_changes"]
    examples = f"\n{TEXTS['fact_examples']}" if with_facts else ""
    return f"{TEXTS['task']}{changes}\n\n{TEXTS['rules'].replace('{guide}', guide)}{examples}"


def manager_prompt(instructions: str, turn_input: str) -> Prompt:
    return [("system", instructions), ("user", turn_input)]
