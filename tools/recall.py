from memory_ledger.base import limits
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call, Reply
from memory_ledger.profile.values import as_text
from memory_ledger.search.context import recent_turns
from memory_ledger.search.listing import LAYOUTS, memory_index
from memory_ledger.search.outside import read_memories
from memory_ledger.search.recall import DEFAULT_MAX_CHARS, SOURCES, Search, recall


class RecallTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        params, schema, ledger = call.params, call.schema(), call.ledger()
        query, sources = params.text("query", required=True), params.choice("sources", SOURCES)
        max_chars = params.integer("max_chars", DEFAULT_MAX_CHARS, 1, limits.CONTEXT_CHARS)
        exchanges = params.integer("recent_turns", 3, 0, 50)
        memories = read_memories(params.raw("memories"))
        if mem0 := call.mem0(ledger):
            mem0.restore_profile()
            memories += mem0.search(query, params.name("mem0_user_id")) if sources != "raw" else []
        search = Search(
            query,
            params.moment("now"),
            sources,
            max_chars,
            memories,
            call.embedder(),
            call.reranker(),
            call.language_model("llm_model"),
        )
        found = recall(ledger, search)
        state = found.state
        outputs = {
            "context": found.context,
            "recent": recent_turns(state, call.chat, exchanges, max(max_chars, DEFAULT_MAX_CHARS)),
            "index": memory_index(
                state, params.choice("index", LAYOUTS), params.name("topic"), max_chars
            ),
            "results": found.results,
            "core_memory": as_text(schema.present(state.profile)),
            "field_guide": schema.guide(),
            "today": search.now.strftime("%Y-%m-%d %a"),
        }
        return Reply(outputs, found.context)
