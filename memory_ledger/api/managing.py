"""A manager's part in a turn: asking it, and committing what it proposes."""

from dataclasses import replace
from datetime import UTC

from memory_ledger.admin import due
from memory_ledger.api.briefing import briefing
from memory_ledger.base import limits
from memory_ledger.base.clock import local_time
from memory_ledger.base.errors import ServiceError
from memory_ledger.base.models import LanguageModel
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.merging import MergeRequest, MergeResult
from memory_ledger.log.remember import Batch
from memory_ledger.log.revise import merge_stored
from memory_ledger.mem0.sync import Mem0Sync
from memory_ledger.profile.draft import DEFAULT_MAX_CHARS
from memory_ledger.profile.proposal import read_proposal
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.search.recall import Search, recall
from memory_ledger.turn.manager_prompt import manager_prompt


def request_for(
    ledger: Ledger, batch: Batch, manager: LanguageModel, schema: ProfileSchema
) -> MergeRequest | None:
    """Asks the manager as the chatbot's flow does. None if there is nothing to merge."""
    asked = [at for at, turn in enumerate(batch.turns) if turn.role == "user"]
    if not asked:
        return None
    said, before = batch.turns[asked[-1]], batch.turns[: asked[-1]]
    exchange = said.exchange or said.id
    now = local_time(said.time, batch.now.tzinfo or UTC)
    search = Search(said.text, now, chat=said.chat)
    found = recall(ledger, search)
    held = found.state.by_id.get(said.id)
    if (held and held.text == said.text) or exchange in found.state.withheld:
        return None  # a repeated call: the message went in with its changes
    told = briefing(found, search, schema, 0, "none", "")
    try:
        reply = manager.complete(manager_prompt(told.manager_instructions, told.manager_input))
    except ServiceError as error:
        ledger.warn(f"The manager model failed ({error}), so only the turn was stored.")
        return None
    proposal = read_proposal(reply.text[: limits.PROPOSAL_CHARS], schema.top_names)
    turns = [*before, *(replace(turn, exchange=exchange) for turn in batch.turns[asked[-1] :])]
    return MergeRequest(
        proposal, schema, None, said.text, DEFAULT_MAX_CHARS, now, exchange, said.chat, turns
    )


def commit(ledger: Ledger, request: MergeRequest, mem0: Mem0Sync | None) -> MergeResult:
    if mem0:
        mem0.restore_profile()
    result = merge_stored(ledger, request)
    for refusal in result.refusals:
        ledger.warn(refusal)
    if result.receipt and result.receipt.erase_at:
        due.erase_due(ledger, int(request.now.timestamp()))
        due.schedule(ledger)
    return result
