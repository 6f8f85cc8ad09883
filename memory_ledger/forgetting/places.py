"""Takes a target out of every place that holds it. Something new that holds text belongs here.

The places are the user's team notes, unfinished trials, their own log with its vectors, and Mem0.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from memory_ledger.base.errors import StorageError
from memory_ledger.base.messages import Message
from memory_ledger.forgetting import erasure, hiding, timetable, trial_work
from memory_ledger.forgetting.echoes import Words
from memory_ledger.forgetting.former_store import up_to_date
from memory_ledger.forgetting.selection import Item, Rows, Selection, Target
from memory_ledger.forgetting.selector import select
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Hiding, Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.log.teams import written_to
from memory_ledger.mem0.client import Mem0
from memory_ledger.mem0.sync import Mem0Sync, has_copy

GRACE_DAYS = 7
DAY = 86_400


@dataclass
class Gone:
    own: Rows = field(default_factory=list)
    team_notes: Rows = field(default_factory=list)
    unreached: list[str] = field(default_factory=list)
    """Where a copy may be left, by the names of the receipt's sentences."""

    @property
    def rows(self) -> Rows:
        return self.own + self.team_notes


@dataclass(frozen=True)
class Places:
    ledger: Ledger
    mem0: Mem0 | None = None
    """The account, which is called only for a user who has a copy there, or if `always_mem0`."""
    always_mem0: bool = False

    def preview(self, target: Target) -> Gone:
        own = select(self.ledger.state(), target)
        notes = (self._notes(shared.state(), target, own) for shared in self._teams())
        return Gone(own.rows(), [row for selection in notes for row in selection.rows()])

    def erase(self, target: Target) -> Gone:
        ledger, gone, sync = self.ledger, Gone(), self._sync()
        is_whole_user = target.everything and not target.schema
        own = None if is_whole_user else select(ledger.state(), target)
        # The user's own log goes last: it is what says where else they wrote.
        for shared in self._teams():
            notes = self._notes(shared.state(), target, own)
            gone.team_notes += erasure.erase(shared, partial(Selection.of, ids=notes.ids), notes)
        trial_work.erase_quoting(ledger)
        if own:
            gone.own = erasure.erase(ledger, partial(select, target=target), own)
            self._follow_in_mem0(sync, gone, " ".join(target.phrases))
        else:
            is_cleared = bool(sync and sync.forget_everything())
            gone.own = erasure.erase_everything(ledger, gone_from_mem0=is_cleared)
        return gone

    def hide(self, target: Target, terms: Hiding) -> Gone:
        own = hiding.hide(self.ledger, partial(select, target=target), terms)
        return self.hide_elsewhere(own, terms)

    def hide_elsewhere(self, own: Selection, terms: Hiding) -> Gone:
        """For what is hidden in the user's own log already. A fault in one place stops no other."""
        gone, target = Gone(own.rows()), own.target
        try:
            for shared in self._teams():
                notes = hiding.hide(shared, partial(self._notes, target=target, own=own), terms)
                gone.team_notes += notes.rows()
                Places(shared).erase_due(terms.time)
        except StorageError as error:
            gone.unreached.append("team_not_reached")
            self.ledger.warn(Message("forgetting.team_not_reached", cause=error))
        try:
            if gone.rows:
                trial_work.erase_quoting(self.ledger)
            self.erase_due(terms.time, follow=False)
            self._follow_in_mem0(self._sync(), gone)
        except StorageError as error:
            gone.unreached.append("not_reached")
            self.ledger.warn(Message("forgetting.erasure_put_off", cause=error))
        return gone

    def hide_notes_from(self, exchanges: set[str], terms: Hiding) -> None:
        author = self.ledger.owner.user_id

        def choose(state: MemoryState) -> Selection:
            turns = (turn for exchange in exchanges for turn in state.exchange(exchange))
            return Selection.of(state, {turn.id for turn in turns if turn.author == author})

        for shared in self._teams():
            hiding.hide(shared, choose, terms)

    def restore(self, is_wanted: hiding.Wanted, *, dry_run: bool = False) -> Gone:
        def bring_back(ledger: Ledger, author: str = "") -> Rows:
            state = ledger.state()
            own = {entry.id for entry in state.entries if entry.author == author}

            def wanted(row: Item, by: Hiding) -> bool:
                return (not author or row["id"] in own) and is_wanted(row, by)

            return hiding.wanted_rows(state, wanted) if dry_run else hiding.unhide(ledger, wanted)

        back, user = Gone(bring_back(self.ledger)), self.ledger.owner.user_id
        back.team_notes = [row for shared in self._teams() for row in bring_back(shared, user)]
        if not dry_run:
            self._follow_in_mem0(self._sync(), back)
        return back

    def erase_due(self, now: int, *, follow: bool = True) -> int:
        """Erases what is hidden and due, and notes when to come back. Returns how many went."""
        ledger, now = self.ledger, min(now, int(time.time()))

        def choose(state: MemoryState) -> Selection:
            return Selection.of(state, {each for each, at in state.erase_at.items() if at <= now})

        state, rows = ledger.state(), list[Item]()
        if state.has_due_erasure(now):
            timetable.schedule(ledger)  # in case this fails half-way
            if (due := choose(state)).hidden_as("expired"):  # the rest left the trials when hidden
                trial_work.erase_quoting(ledger)
            rows = erasure.erase(ledger, choose, due)
        if follow and self.mem0 and (rows or ledger.state().owes_mem0_a_deletion):
            self._follow_in_mem0(self._sync(), Gone())
        timetable.schedule(ledger, with_mem0=bool(self.mem0))
        return len(rows)

    def _teams(self) -> Iterator[Ledger]:
        return map(up_to_date, written_to(self.ledger))

    def _notes(self, state: MemoryState, target: Target, own: Selection | None) -> Selection:
        """The user's entries in a team's memory that the target names, or that repeat what goes."""
        author = self.ledger.owner.user_id
        turns = [e for e in own.entries.values() if isinstance(e, Turn)] if own else []
        exchanges = {turn.exchange for turn in turns if turn.role == "user"} - {""}
        notes = select(state, replace(target, ids=[*target.ids, *exchanges]), author)
        if own and not target.chat:
            written = (entry for entry in state.entries if entry.author == author)
            notes.add(entry for entry in written if own.echoes.in_message(Words(entry.text)))
        return notes

    def _sync(self) -> Mem0Sync | None:
        is_copied = has_copy(self.ledger, if_damaged=bool(self.mem0))
        if is_copied and not self.mem0:
            self.ledger.warn(Message("forgetting.mem0_is_off"))
        is_wanted = is_copied or self.always_mem0
        return Mem0Sync(self.mem0.client(), self.ledger) if self.mem0 and is_wanted else None

    @staticmethod
    def _follow_in_mem0(sync: Mem0Sync | None, gone: Gone, query: str = "") -> None:
        if sync:
            sync.forget(query)
            if sync.status == "pending":
                gone.unreached.append("not_reached")
