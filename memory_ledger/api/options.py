"""The defaults and choices of the use cases' parameters, which the tools and commands share."""

from memory_ledger.forgetting.places import GRACE_DAYS as GRACE_DAYS
from memory_ledger.log.teams import SHARED as SHARED
from memory_ledger.profile import draft
from memory_ledger.search.context.fact_index import LAYOUTS as LAYOUTS
from memory_ledger.search.recall import DEFAULT_MAX_CHARS as DEFAULT_MAX_CHARS
from memory_ledger.search.recall import SOURCES as SOURCES
from memory_ledger.turn.prompts import FAILED as FAILED
from memory_ledger.turn.recollection import WINDOW as WINDOW

PROFILE_CHARS = draft.DEFAULT_MAX_CHARS
FORGET_MODES = ("erase", "hide", "restore")
MOST_GRACE_DAYS = 3650
