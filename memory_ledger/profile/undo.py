"""The `undo` op: takes back the latest change, to one field or to any."""

from memory_ledger.profile.draft import Draft, RefusedError
from memory_ledger.profile.history import differences
from memory_ledger.profile.schema import Field
from memory_ledger.profile.situation import Situation
from memory_ledger.profile.support import Message
from memory_ledger.profile.values import Profile, value_at, wording


def undo(draft: Draft, target: Field | None, at: Situation, message: Message | None) -> Profile:
    """Returns the values that were taken back."""
    if message and not message.takes_back():
        raise RefusedError("the user's message does not take anything back")
    if at.last_change_was_to_facts and not target:
        return {}
    candidates = [target] if target else [f for f in at.schema.fields if f.policy != "locked"]
    for step in reversed(at.steps):
        fields = [
            f for f in candidates if value_at(step.before, f.path) != value_at(step.after, f.path)
        ]
        if fields:
            break
    else:
        raise RefusedError("there is no change to undo")
    if step.cause == "undo":
        return step.before  # done already; going further back is a rollback
    if step.cause != "merge":
        raise RefusedError(f"the last change was a {step.cause}, which only the builder can undo")
    added = wording([row["added"] for row in differences(step.before, step.after)])
    if step.exchange in at.distant_exchanges and not (message and message.mentions(added)):
        raise RefusedError("the last change did not come from this chat's last turns")
    if any(value_at(at.shown, f.path) != value_at(step.after, f.path) for f in fields):
        raise RefusedError("the profile has changed since it was shown")
    for field in fields:
        draft.put(field, value_at(step.before, field.path))
    return step.after
