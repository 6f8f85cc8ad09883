"""What the manager notes of the bot's last answer: tickets, promises, drafts, and the chat's line.

The manager runs beside the answer, so it reads each one at the user's next turn, in whichever chat.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.language.phrases import gist, plain
from memory_ledger.log.admission import conversation_at
from memory_ledger.log.citations import Citations
from memory_ledger.log.exchange import Exchange
from memory_ledger.log.records import Fact, Record, Supersession, Turn, derive_id, new_id
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.facts import NewFact, read_fact, without_resolved_dates
from memory_ledger.profile.proposal import Op, Proposal, RefusedError
from memory_ledger.profile.quotes import Conversation, Quote, is_quoted
from memory_ledger.profile.utterance import Utterance
from memory_ledger.profile.values import as_words

_EXCHANGES_LOOKED_AT = 20
_MOST_NOTES, _MOST_SOURCES = 10, 8
_NOTE_CHARS, _LINE_CHARS = 1000, 240


def last_answered(state: MemoryState, exchange: Exchange) -> list[Turn]:
    """The user's latest exchange before this one. An imported transcript has none for a manager."""
    for said in reversed(state.early_turns[-_EXCHANGES_LOOKED_AT:]):
        turns = [turn for turn in state.exchange(said.exchange) if turn.id not in state.hidden]
        if said.exchange != exchange.id and any(turn.role == "assistant" for turn in turns):
            return turns
    return []


def chat_line(state: MemoryState, turn: Turn, exchange: Exchange) -> Fact | None:
    line = state.lines.get((turn.chat, _day(turn, exchange)))
    return line if line and line.id not in state.hidden else None


def _day(turn: Turn, exchange: Exchange) -> str:
    return exchange.local(turn.time).date().isoformat()


class Notes:
    def __init__(self, state: MemoryState, exchange: Exchange) -> None:
        self.state, self.exchange = state, exchange
        self._records: list[Record] = []
        self._answered = last_answered(state, exchange)
        self._today = exchange.now.date().isoformat()

    def conversation(self) -> Conversation:
        """With what else the manager saw: "I finished the one you suggested" may open a new chat."""
        state, said = self.state, self.exchange
        return conversation_at(state, said.message, said.chat, said.id, self._answered, self._today)

    def closes_a_matter(self, op: Op) -> bool:
        """Unlike a fact, a matter can be ended by the bot's own words."""
        return bool(self._notes([op.value]))

    def take(self, proposal: Proposal, refusals: list[str]) -> list[Record]:
        for op in filter(self.closes_a_matter, proposal.ended):
            if self._is_said(op.quote):
                self._supersede(self._notes([op.value]), "", op.quote)
        for change in proposal.notes[:_MOST_NOTES]:
            try:
                self._take(change)
            except RefusedError as refusal:
                refusals.append(Message("turn.note_refused", why=refusal))
        return self._records

    def _take(self, change: dict[str, Any]) -> None:
        if not self._answered:
            raise RefusedError(Message("turn.no_earlier_answer"))
        if note := read_fact(change | {"text": as_words(change.get("note"))}):
            self._note(note, is_open=str(change.get("open")).lower() == "true")
        if line := read_fact(as_words(change.get("line"))):
            self._line(line)

    def _note(self, note: NewFact, *, is_open: bool) -> None:
        answer, old = self._answered[-1], self._notes(note.replaces)
        if not (is_quoted(note.quote, answer.text) or (old and self._is_said(note.quote))):
            raise RefusedError(Message("turn.not_in_answer", quote=note.quote[:80]))
        held = (n for n in self.state.notes_from([answer]) if n.id not in self.state.hidden)
        if any(plain(each.text) == plain(note.text) for each in held):
            return
        # It may carry the older notes' words. `notes_from` reaches it from their earlier turns too.
        inherited = [source for each in old for source in each.sources]
        sources = list(dict.fromkeys([*inherited[-_MOST_SOURCES:], *self._sources(note, old)]))
        note_id = derive_id("n", answer.id, note.text)
        fact = Fact(note_id, answer.time, note.text[:_NOTE_CHARS], sources)
        self._add(replace(fact, about="bot", open=is_open, on=note.on, questions=note.questions))
        self._supersede(old, fact.id, note.quote)

    def _line(self, line: NewFact) -> None:
        """A chat that goes on for days has a line for each."""
        first = self._answered[0]
        old = chat_line(self.state, first, self.exchange)
        if old and plain(old.text) == plain(line.text):
            return
        sources = self._sources(line, [old] if old else [])
        line_id = derive_id("l", first.id, line.text)
        fact = Fact(line_id, (old or first).time, line.text[:_LINE_CHARS], sources)
        self._add(replace(fact, about="chat", chat=first.chat, on=_day(first, self.exchange)))

    def _sources(self, new: NewFact, old: Sequence[Fact]) -> list[str]:
        """The turns that its words come from. Each name and number must be in what the manager saw."""
        before = "\n".join([*(each.text for each in old), *(turn.text for turn in self._answered)])
        said = Utterance(f"{before}\n{self.exchange.message}", called=Message("turn.that_exchange"))
        chat = self.state.chat(self._answered[0].chat)[-_EXCHANGES_LOOKED_AT:]
        known = "\n".join(turn.text for turn in chat if turn.id not in self.state.hidden)
        grounds = Quote(Conversation(known=lambda: known), said)
        if objection := grounds.objection(without_resolved_dates(new, self._today)):
            raise RefusedError(objection)
        uses_message = (gist(new.text) & gist(self.exchange.message)) - gist(before)
        message = [self.exchange.turn("user", "").id] if uses_message else []
        return [turn.id for turn in self._answered] + message

    def _is_said(self, quote: str) -> bool:
        texts = [self.exchange.message, *(turn.text for turn in self._answered)]
        return any(is_quoted(quote, text) for text in texts)

    def _notes(self, cited: Sequence[str]) -> list[Fact]:
        entries = (entry for each in cited for entry in Citations(self.state).entries(each))
        notes = (e for e in entries if isinstance(e, Fact) and e.about == "bot")
        return [note for note in notes if note.id not in self.state.hidden]

    def _add(self, fact: Fact) -> None:
        if fact.id not in self.state.by_id and fact not in self._records:
            self._records.append(fact)

    def _supersede(self, old: Sequence[Fact], successor: str, quote: str) -> None:
        """Regenerating the turn that is quoted opens the matter again."""
        is_earlier = any(is_quoted(quote, turn.text) for turn in self._answered)
        turn_id = self._answered[0].exchange if is_earlier else self.exchange.id
        if ids := [n.id for n in old if n.id not in self.state.superseded and n.id != successor]:
            now = self.exchange.seconds
            self._records.append(Supersession(new_id(), now, ids, successor, turn_id))
