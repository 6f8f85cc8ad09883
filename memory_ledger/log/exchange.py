"""The user's message, and where it stands in their log."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import takewhile

from memory_ledger.base.clock import local_time
from memory_ledger.language.secrets import Secrets
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Request, Turn, new_id, seat
from memory_ledger.log.state import MemoryState

_RECENT_SECONDS = 3600


@dataclass(frozen=True)
class Exchange:
    ledger: Ledger
    message: str
    """As it may be stored."""
    secrets: Secrets
    """They know this chat's, which an answer may repeat with nothing to tell them by."""
    now: datetime
    chat: str = ""
    id: str = ""
    place: int = 0
    """Dify's `dialogue_count`, or 0."""
    is_off: bool = False
    """The builder has turned memory off for this turn."""

    @property
    def seconds(self) -> int:
        return int(self.now.timestamp())

    @property
    def seat(self) -> str:
        return seat(self.chat, self.place, self.message)

    def local(self, seconds: int) -> datetime:
        return local_time(seconds, self.now.tzinfo or UTC)

    def turn(self, role: str, text: str) -> Turn:
        turn = Turn(f"{self.id}:{role}", self.seconds, role, text, app=self.ledger.app)
        return replace(turn, chat=self.chat, exchange=self.id, place=self.place)

    def early_turn(self) -> Turn:
        return replace(self.turn("user", self.message), early=True)

    def request(self, outcome: str, *, withheld: bool = True) -> Request:
        own = self.id or new_id()
        return Request(new_id(), self.seconds, outcome, self.chat, own, self.seat, [], withheld)

    def is_unrecorded(self, state: MemoryState) -> bool:
        """Memory is off, or this is Regenerate on a message that was forgotten or off the record."""
        is_off = self.is_off or state.is_off_in(self.chat)
        return is_off or self.seat in state.forgotten_seats or self._was_off_the_record(state)

    def _was_off_the_record(self, state: MemoryState) -> bool:
        """It stands where nothing was stored or asked, above the place at which the user resumed."""
        asked = [each for each in state.requests if each.chat == self.chat and each.seat]
        resumed = next((r for r in reversed(asked) if r.outcome == "resumed"), None)
        if not (resumed and 0 < self.place < _place_of(resumed)):
            return False
        taken = {*map(_place_of, asked), *(turn.place for turn in state.chat(self.chat))}
        is_new_branch = any(turn.place < self.place for turn in self._said_since(state, resumed))
        return not (self.place in taken or is_new_branch)

    def last_request(self, state: MemoryState) -> Request | None:
        """The user's latest, if it was made lately in this chat, or is this one again."""
        last = state.requests[-1] if state.requests else None
        if not last or last.chat != self.chat:
            return None
        is_again = last.exchange == self.id or (self.place and last.seat == self.seat)
        return last if is_again or self.seconds - last.time < _RECENT_SECONDS else None

    def earlier_attempt(self, state: MemoryState) -> Request | None:
        """This same request, which Dify has retried or the user has regenerated."""
        last = self.last_request(state)
        return last if last and (last.exchange == self.id or last.seat == self.seat) else None

    def follows(self, state: MemoryState, request: Request) -> bool:
        """Whether nothing has been said in this chat since."""
        said = {turn.exchange for turn in self._said_since(state, request)}
        return all(map(state.is_replaced, said - {self.id, request.exchange}))

    def _said_since(self, state: MemoryState, request: Request) -> list[Turn]:
        since = takewhile(lambda record: record is not request, reversed(state.records))
        return [turn for turn in since if isinstance(turn, Turn) and turn.chat == self.chat]


def _place_of(request: Request) -> int:
    return int(request.seat.split()[-3])
