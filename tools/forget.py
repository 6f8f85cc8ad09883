from memory_ledger.log.forget import Rows, Target, erase, hide, restore
from memory_ledger.log.ledger import Ledger
from memory_ledger.mem0.sync import Mem0Sync, has_copy
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call, Reply

_DONE = {"erase": "erased", "hide": "hidden", "restore": "restored"}


class ForgetTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        params, ledger = call.params, call.ledger()
        target = Target(params.text("query"), params.strings("ids"), params.flag("everything"))
        mode, dry_run = params.choice("mode", tuple(_DONE)), params.flag("dry_run")
        mem0 = None if dry_run else _mem0_to_update(call, ledger)
        rows: Rows
        if mode == "erase":
            cleared = bool(mem0 and target.everything and mem0.forget_everything())
            rows = erase(ledger, target, dry_run=dry_run, gone_from_mem0=cleared)
        else:
            rows = (hide if mode == "hide" else restore)(
                ledger, target, params.clock(), dry_run=dry_run
            )
        if mem0 and not (mode == "erase" and target.everything):
            mem0.forget(target.query if mode == "erase" else "")
        text = f"{len(rows)} item(s) {'would be' if dry_run else 'were'} {_DONE[mode]}."
        return Reply({"forgotten": len(rows), "items": rows}, text)


def _mem0_to_update(call: Call, ledger: Ledger) -> Mem0Sync | None:
    """What was once sent to Mem0 is forgotten there too, whether or not this node asks."""
    copied = has_copy(ledger)
    if copied and call.settings.mem0_mode == "off":
        ledger.warn("Mem0 is switched off in the Authorize form, so its copy was NOT deleted.")
        return None
    return call.mem0(ledger, needed=copied)
