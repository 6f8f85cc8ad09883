from memory_ledger.base.errors import InputError
from memory_ledger.log.incoming import exchange_turns, message_turns, read_evidence, read_facts
from memory_ledger.log.remember import Batch, remember
from memory_ledger.operations.retention import apply_retention
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call, Reply
from memory_ledger.search import embedding


class RememberTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        params, ledger, turn_id = call.params, call.ledger(), call.turn_id()
        at, retention = params.moment("time"), call.retention()
        said = params.text("user_message"), params.text("assistant_message")
        turns = message_turns(params.json("messages") or [], turn_id, call.chat, at)
        turns += exchange_turns(*said, turn_id, call.chat, at)
        if not (turns or turn_id or params.has("facts")):
            raise InputError("user_message", "is empty. Give it, `messages` or `facts`.")
        facts = read_facts(params.raw("facts"))
        facts.from_manager |= params.flag("check_facts")
        mem0, embedder = call.mem0(ledger), call.embedder()
        for_mem0 = "" if not mem0 else "facts" if params.has("facts") else "turns"
        evidence = read_evidence(params.json("evidence"))
        result = remember(
            ledger, Batch(turns, facts, int(at.timestamp()), turn_id, evidence, for_mem0)
        )
        call.warnings += result.warnings
        if retention:
            apply_retention(ledger, retention, params.clock())
        if embedder:
            embedding.catch_up(ledger, embedder, embedding.allowance(result.new))
        if mem0:
            mem0.flush(frozenset(entry.id for entry in result.new))
        outputs = {
            "saved": len(result.new),
            "ids": result.ids,
            "mem0": mem0.status if mem0 else "off",
        }
        return Reply(outputs, f"Saved {len(result.new)} new item(s).")
