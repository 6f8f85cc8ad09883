"""Moved to profile.items. This goes once nothing imports it."""

from memory_ledger.profile.items import Remainder as Remainder
from memory_ledger.profile.items import drop_items as drop_items
from memory_ledger.profile.items import is_known as is_known
