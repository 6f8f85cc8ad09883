"""All that is held about one user, arranged for a person to read.

The console, the user's own page, their document and the briefing are all made from it.
"""

import re
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, tzinfo
from functools import cached_property
from typing import Any, TypedDict

from memory_ledger.admin.corrections import OWN_PAGE
from memory_ledger.base.clock import local_time
from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.base.fences import one_line, shortened
from memory_ledger.base.messages import Wording
from memory_ledger.base.pacing import paced
from memory_ledger.forgetting.hiding import hidden_rows
from memory_ledger.forgetting.retention import unexpired
from memory_ledger.forgetting.selection import Item
from memory_ledger.log import versions
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.origins import origins
from memory_ledger.log.outdated_text import outdated_note
from memory_ledger.log.records import Entry, Fact, Hiding, Revision, Supersession, Turn, item_id
from memory_ledger.log.state import MemoryState
from memory_ledger.log.teams import shared_ledger
from memory_ledger.profile.schema import INSTRUCTIONS, ProfileSchema
from memory_ledger.profile.values import as_words, items_of, leaves

_STATING = ("merge", "operator", "user")  # the other causes only bring back what was there
_TURNS_WITH_A_LINE = 40
_WORD_BREAK = re.compile(r"[_.\s-]+|(?<=[a-z])(?=[A-Z])")


@dataclass(frozen=True)
class Row:
    """One thing that is remembered, in plain words, with its date and the words behind it."""

    id: str
    text: str
    time: int
    said: Sequence[Entry] = ()
    by: str = ""
    """`user` or `operator`, if one of them typed it."""
    can_correct: bool = False
    field: str = ""
    label: str = ""
    is_locked: bool = False
    choices: Sequence[str] = ()


class Change(TypedDict):
    version: int
    by: Revision
    fields: list[dict[str, Any]]
    """Each with `field`, `added` and `removed`."""


class Hidden(Item):
    by: Hiding
    erase_at: int
    """0 for never."""


class Dossier:
    """Each list has the latest first. Of a damaged memory, it has what can be read."""

    def __init__(self, ledger: Ledger, schema: ProfileSchema, say: Wording, zone: tzinfo) -> None:
        self._ledger, self._schema, self._say = ledger, schema, say
        self.user_id, self.now, self.zone = ledger.owner.user_id, int(time.time()), zone
        try:
            self._state, self.is_damaged = unexpired(ledger).look(
                lambda at: (ledger.state_at(at), bool(at.losses))
            )
        except DamagedRecordError as error:
            self._state, self.is_damaged = MemoryState(ledger.secrets), True
            ledger.warn(error.message)
        self.is_paused = self._state.is_paused
        self.is_stored = bool(self._state.records) or self.is_damaged

    @property
    def name(self) -> str:
        return as_words(self._state.profile.get("user_name"))

    @property
    def owed_to_mem0(self) -> int:
        """Items that Mem0 has yet to be sent, or to delete."""
        return sum(
            delivery.state == "retract" or (delivery.state == "owed" and self._shows(each))
            for each, delivery in self._state.deliveries.items()
        )

    def written_as(self, template: str, **values: object) -> str:
        from jinja2 import Environment, PackageLoader, StrictUndefined  # most chats never need it

        templates = Environment(
            loader=PackageLoader(__package__),
            autoescape=template.endswith(".html"),
            undefined=StrictUndefined,
            trim_blocks=True,
        )
        templates.filters.update(
            when=lambda at, form="%Y-%m-%d %H:%M": local_time(at, self.zone).strftime(form),
            brief=lambda text, most: shortened(one_line(text), most),
            items_of=items_of,
        )
        return templates.get_template(template).render(dossier=self, say=self._say, **values)

    def sections(self) -> dict[str, list[Row]]:
        """As the user's own page groups it."""
        items, notes = self.items(), self.bot_notes()
        return {
            "profile": [item for item in items if item.field != INSTRUCTIONS],
            "wishes": [item for item in items if item.field == INSTRUCTIONS],
            "open": self._rows(note for note in notes if note.open),
            "facts": self._rows(self.facts(outdated=False), can_correct=True),
            "notes": self._rows(note for note in notes if not note.open),
            "team": [Row(note.id, note.text, note.time) for note in self.team_notes()],
            "outdated": self._rows(self.facts(outdated=True)),
        }

    # The profile

    def fields(self) -> dict[str, Any]:
        return {".".join(path): value for path, value in leaves(self._state.profile)}

    def items(self) -> list[Row]:
        """In the profile's order."""
        came: dict[str, Revision] = {}
        for origin in origins(self._state):
            if origin.id not in came or origin.revision.cause in _STATING:
                came[origin.id] = origin.revision
        rows = []
        for path, value in leaves(self._state.profile):
            for item in items_of(value):
                by = came.get(item_id(path, item), self._state.revisions[-1])
                rows.append(self._item(path, item, by))
        return rows

    def _item(self, path: tuple[str, ...], item: Any, by: Revision) -> Row:
        holder, field = self._schema.field_at(path), self._schema.field(name := ".".join(path))
        is_locked = holder.policy == "locked" if holder else by.cause == "operator"
        options = field.item_rules.get("enum", ()) if field else ()
        options = (True, False) if isinstance(item, bool) else options
        return Row(
            item_id(path, item),
            self.plainly(item),
            by.time,
            self.said_in(by),
            by.cause if by.cause in ("user", "operator") else "",
            can_correct=bool(field) and not (is_locked or isinstance(item, dict | list)),
            field=name,
            label=self.label_of(name),
            is_locked=is_locked,
            choices=[self.plainly(option) for option in options if option is not None],
        )

    def changes(self) -> list[Change]:
        rows = zip(versions.history(self._state, UTC), self._state.revisions, strict=False)
        changes = [Change(version=row["version"], by=by, fields=row["changes"]) for row, by in rows]
        return changes[::-1]

    def said_in(self, revision: Revision) -> list[Turn]:
        turns = self._state.exchange(revision.exchange)
        return [turn for turn in turns if turn.role == "user" and self._shows(turn.id)]

    def label_of(self, name: str) -> str:
        """For a reader who has never seen the schema."""
        field, words = self._schema.field(name), _WORD_BREAK.sub(" ", name).strip()
        title = field and field.rules.get("title")
        return title or self._say.get(f"page.field.{name}", words[:1].upper() + words[1:])

    def plainly(self, value: Any) -> str:
        if isinstance(value, dict | list):
            parts = value.values() if isinstance(value, dict) else value
            return self._say.listing(self.plainly(part) for part in parts if part is not None)
        if isinstance(value, bool):
            return self._say("page.yes" if value else "page.no")
        return str(value)

    # Facts and notes

    def facts(self, *, outdated: bool | None = None) -> list[Fact]:
        facts = self._state.facts()[::-1]
        return [f for f in facts if outdated is None or outdated == (f.id in self.outdated)]

    @cached_property
    def outdated(self) -> set[str]:
        """The ids of the facts that no longer hold."""
        state, today = self._state, local_time(self.now, self.zone).date().isoformat()
        return {fact.id for fact in paced(state.facts()) if outdated_note(state, fact, today)}

    def ending_of(self, fact: Fact) -> tuple[Supersession | None, Entry | None]:
        """What superseded it, and what holds in its place."""
        return self._state.superseded.get(fact.id), self._state.successor(fact.id)

    def sources_of(self, fact: Fact) -> list[Entry]:
        """Of a note, the bot's words come first."""
        sources = filter(self._shows, fact.sources[::-1] if fact.about else fact.sources)
        return list(filter(None, map(self._state.by_id.get, sources)))

    def notes(self) -> list[Fact]:
        """Of the bot's own words, and the chats' lines."""
        return self._state.current_notes()[::-1]

    def bot_notes(self) -> list[Fact]:
        return [note for note in self.notes() if note.about == "bot"]

    def settled_notes(self) -> list[Fact]:
        ended = self._state.superseded
        return [n for n in self._state.notes[::-1] if n.id in ended and self._shows(n.id)]

    def _rows(self, facts: Iterable[Fact], *, can_correct: bool = False) -> list[Row]:
        ended = self._state.superseded.values()
        by_user = {each.successor for each in ended if each.exchange == OWN_PAGE}
        return [
            Row(
                fact.id,
                fact.text,
                fact.time,
                self.sources_of(fact),
                "operator" if fact.by_operator else "user" if fact.id in by_user else "",
                can_correct,
            )
            for fact in facts
        ]

    # Chats

    def turns(self) -> list[Turn]:
        """These alone have the oldest first."""
        return [entry for entry in self._state.visible() if isinstance(entry, Turn)]

    def chats(self) -> list[list[Turn]]:
        chats: dict[str, list[Turn]] = {}
        for turn in self.turns():
            chats.setdefault(turn.chat, []).append(turn)
        return sorted(chats.values(), key=lambda turns: turns[-1].time)[::-1]

    def subject_of(self, chat: list[Turn]) -> str:
        """The chat's latest line, or else its first words."""
        lines = (n for n in self._state.notes_from(chat[-_TURNS_WITH_A_LINE:]) if n.about == "chat")
        shown = [n for n in lines if self._shows(n.id) and n.id not in self._state.older_lines]
        return max(shown, key=lambda line: line.time).text if shown else chat[0].text

    # What is hidden, and what is elsewhere

    def hidden(self) -> list[Hidden]:
        return sorted(_hidden_in(self._state), key=lambda item: -item["by"].time)

    def hidden_anywhere(self) -> list[Hidden]:
        """With their team notes."""
        hidden = self.hidden()
        for team in self._teams:
            own = {entry.id for entry in team.entries if entry.author == self.user_id}
            hidden += (item for item in _hidden_in(team) if item["id"] in own)
        return hidden

    def worded(self, item: Item) -> str:
        """A thing that is forgotten. A profile item's text starts with its key."""
        name, _, value = item["text"].partition(": ")
        return f"{self.label_of(name)}: {value}" if item["kind"] == "profile" else item["text"]

    def team_notes(self) -> list[Entry]:
        """What the user wrote to shared memories."""
        return [e for team in self._teams for e in team.visible() if e.author == self.user_id][::-1]

    @cached_property
    def _teams(self) -> list[MemoryState]:
        names = sorted(self._state.shared_memories)
        return [unexpired(shared_ledger(self._ledger, name)).state() for name in names]

    def _shows(self, entry_id: str) -> bool:
        return entry_id not in self._state.hidden


def _hidden_in(state: MemoryState) -> list[Hidden]:
    return [
        Hidden(**row, by=state.hidden_by[row["id"]], erase_at=state.erase_at.get(row["id"], 0))
        for row in (hidden_rows(state) if state.hidden_by else ())
    ]
