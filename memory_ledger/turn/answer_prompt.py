"""Moved to turn.prompts. This goes once nothing imports it."""

from memory_ledger.turn.prompts import ASSISTANT as ASSISTANT
from memory_ledger.turn.prompts import answer_prompt as answer_prompt
from memory_ledger.turn.prompts import profile_only_block as profile_only_block
