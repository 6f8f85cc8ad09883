"""Moved to turn.prompts. This goes once nothing imports it."""

from memory_ledger.turn.prompts import manager_instructions as manager_instructions
from memory_ledger.turn.prompts import manager_prompt as manager_prompt
