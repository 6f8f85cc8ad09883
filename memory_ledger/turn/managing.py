"""Moved to turn.prompts. This goes once nothing imports it."""

from memory_ledger.turn.prompts import FAILED as FAILED
