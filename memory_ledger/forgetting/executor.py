"""Moved to forgetting.places. This goes once nothing imports it."""

from memory_ledger.forgetting.places import DAY as DAY
from memory_ledger.forgetting.places import GRACE_DAYS as GRACE_DAYS
from memory_ledger.forgetting.places import Gone as Gone
from memory_ledger.forgetting.places import Places as Places
