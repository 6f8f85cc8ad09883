"""MemGPT's five functions. They are small on purpose: an agent picks no user and erases nothing."""

import json
from dataclasses import dataclass

from memory_ledger.base.models import Completion, Prompt
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.mistakes import going_on
from memory_ledger.plugin.reply import Reply

_SEARCH_CHARS = 2500


@dataclass(frozen=True)
class ProposalToForget:
    """Stands in for a manager. As with one, nothing goes unless the user's own words ask it."""

    call: Call
    name: str = "agent"

    def complete(self, prompt: Prompt) -> Completion:
        said = self.call.params.message("user_message")
        named = self.call.params.strings("to_forget")
        return Completion(json.dumps([{"quote": said, "forget": named}]))


def edit_profile(call: Call, **op: str) -> Reply:
    op["field"] = call.params.name("field")
    options = call.merge_options() | call.turn()
    options["forget_grace_days"] = call.grace_days()
    merged = call.user().merge({"ops": [op]}, by_agent=True, store_message=False, **options)
    outputs = {"status": merged.status, "reason": merged.reason, "core_memory": merged.core_memory}
    call.warnings[:] = [warning for warning in call.warnings if warning not in merged.reason]
    text = f"{merged.status}: {merged.reason}\nCore memory is now {merged.core_memory}"
    return Reply(outputs, text)


def insert_fact(call: Call) -> Reply:
    fact = call.params.text("content", required=True)
    stored = call.user().remember(facts=[fact], **call.turn())
    known = "The archive already holds this." if stored.ids else "Nothing was saved."
    text = "Saved to the archive." if stored.saved else known
    return Reply({"saved": stored.saved, "ids": stored.ids}, text)


def search(call: Call, sources: str) -> Reply:
    query = call.params.text("query", required=True)
    now = going_on(call, lambda: call.followed.moment("now"))
    options = call.turn()
    options.update(sources=sources, max_chars=_SEARCH_CHARS, matches_only=True)
    embedder = call.model("embedding_model")
    found = call.user().recall(query, now=now, embedder=embedder, catch_up=False, **options)
    # With no Recall node, nothing puts the profile in the prompt, so a search brings it along.
    is_alone = call.caller.is_agent and not call.identity.opening
    profile = f"\nCore memory: {found.core_memory}" if is_alone else ""
    return Reply({"context": found.context, "results": found.results}, found.context + profile)
