"""MemGPT's five functions. They are small on purpose: an agent picks no user and erases nothing."""

from memory_ledger.log.incoming import NewFact, NewFacts
from memory_ledger.log.remember import Batch, remember
from memory_ledger.log.revise import merge_stored
from memory_ledger.plugin.call import Call, Reply
from memory_ledger.profile.proposal import Op, Proposal
from memory_ledger.profile.values import as_text
from memory_ledger.search.recall import Search, recall

_SEARCH_CHARS = 2500


def edit_profile(call: Call, op: Op) -> Reply:
    schema = call.schema()
    request = call.merge_request(Proposal(ops=[op]), schema, None)
    result = merge_stored(call.ledger(for_agent=True), request)
    profile = as_text(schema.present(result.profile))
    outputs = {"status": result.status, "reason": result.reason, "core_memory": profile}
    return Reply(outputs, f"{result.status}: {result.reason}\nCore memory is now {profile}")


def insert_fact(call: Call) -> Reply:
    params = call.params
    facts = NewFacts([NewFact(params.text("content", required=True).strip())])
    result = remember(call.ledger(for_agent=True), Batch([], facts, params.clock(), call.turn_id()))
    text = "Saved to the archive." if result.new else "The archive already holds this."
    return Reply({"saved": len(result.new), "ids": result.ids}, text)


def search(call: Call, sources: str) -> Reply:
    query, now = call.params.text("query", required=True), call.params.moment("now")
    found = recall(call.ledger(for_agent=True), Search(query, now, sources, _SEARCH_CHARS))
    return Reply({"context": found.context, "results": found.results}, found.context)
