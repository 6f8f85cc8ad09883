from contextlib import suppress

from memory_ledger import InputError, Remembered
from memory_ledger.base import limits
from memory_ledger.base.models import LanguageModel
from memory_ledger.plugin import agent, dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.mistakes import going_on
from memory_ledger.plugin.notices import outputs_of
from memory_ledger.plugin.own_page import OwnPage
from memory_ledger.plugin.reply import Reply


class RememberTool(dify.LedgerTool):
    role = "remembers"

    def run(self, call: Call) -> Reply:
        page, stored = OwnPage(call), Remembered(0, [], "off")
        if not call.identity.is_turned_away:  # or else Recall has told the builder why
            stored = going_on(call, lambda: _remember(call, page), failed=stored)
        call.identity.close(is_answered=call.params.has("assistant_message"))
        outputs = outputs_of(call, stored)
        text = f"Saved {stored.saved} new item(s). {outputs['reason']}".strip()
        return Reply(outputs, text + stored.receipt if call.caller.is_agent else text, page.files)


def _remember(call: Call, page: OwnPage) -> Remembered:
    params = call.params
    manager: LanguageModel | None = call.model("manager_model")
    if not manager and params.has("to_forget"):
        manager = agent.ProposalToForget(call)
    schema = None
    with suppress(*() if manager else (InputError,)):  # the turn itself needs none
        schema = call.schema()
    files = call.platform.describe(params.raw("attachments"))
    return call.user().remember(
        params.message("user_message"),
        params.text("assistant_message", limits.BATCH_CHARS),
        messages=params.json("messages") or (),
        facts=params.raw("facts"),
        attachment="\n".join([*files, *params.texts("attachment_text")]),
        time=call.followed.moment("time"),
        evidence=params.json("evidence") or (),
        check_facts=params.flag("check_facts"),
        embedder=call.model("embedding_model"),
        use_mem0=_uses_mem0(call),
        manager=manager,
        schema=schema,
        forget_grace_days=call.grace_days(),
        shared_memory=call.shared_memory(),
        share_tag=params.name("share_tag"),
        own_page=page.if_allowed(),
        **call.turn(),
        **call.retention(),
    )


def _uses_mem0(call: Call) -> bool:
    """Unless it is set here, as on Recall; but where a manager sends the facts, the turns stay."""
    opening, params = call.identity.opening, call.params
    is_for_team = params.has("shared_memory") and not params.has("share_tag")
    follows = not (is_for_team or (opening and opening.merged_for))
    return (call.followed if follows else params).flag("use_mem0")
