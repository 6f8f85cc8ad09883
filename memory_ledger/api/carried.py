"""A merge that stores nothing, for a profile that a flow carries in a variable."""

from collections.abc import Callable
from typing import Any

from memory_ledger.api.results import Merged
from memory_ledger.log import revise
from memory_ledger.profile.proposal import read_proposal
from memory_ledger.profile.schema import schema_from
from memory_ledger.profile.values import Profile


def merge_carried(
    proposal: str,
    current: Profile | None,
    history: Any,
    warn: Callable[[str], None],
    *,
    user_message: str,
    schema: Any,
    max_profile_chars: int,
) -> Merged:
    fields = schema_from(schema)
    read = read_proposal(proposal, fields.top_names)
    result = revise.merge_carried(
        revise.MergeRequest(read, fields, current, user_message, max_profile_chars, 0), history
    )
    for refusal in result.refusals:
        warn(refusal)
    return Merged.of(result, fields)
