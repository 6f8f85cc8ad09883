"""The user's message, and where it stands."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import takewhile

from memory_ledger.forgetting.on_screen import Screen, screen_of
from memory_ledger.language.secrets import Secrets
from memory_ledger.log.incoming import storable
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Request, Turn, derive_id, new_id, seat
from memory_ledger.log.state import MemoryState

_RECENT_SECONDS = 3600


@dataclass(frozen=True)
class Exchange:
    message: str
    """As it may be stored."""
    now: datetime
    chat: str = ""
    id: str = ""
    place: int = 0
    """Dify's `dialogue_count`, or 0."""
    is_off: bool = False
    """The builder has turned memory off for this turn."""
    secrets: Secrets = field(default_factory=Secrets)
    """They know this chat's, which an answer may repeat with nothing to tell them by."""
    screen: Screen = field(default_factory=Screen)
    app: str = ""

    @classmethod
    def of(
        cls,
        ledger: Ledger,
        message: str,
        now: datetime,
        chat: str,
        turn_id: str,
        place: int = 0,
        is_off: bool = False,
    ) -> "Exchange":
        screen, message = screen_of(ledger.owner, chat), storable(message)
        exchange = cls(
            message, now, chat, turn_id, place, is_off, ledger.secrets, screen, ledger.app
        )
        return exchange.hiding_secrets(*ledger.secrets.found_in_reply(screen.asked_for, message))

    def hiding_secrets(self, *values: str) -> "Exchange":
        self.screen.secrets.update(values)
        secrets = self.secrets.knowing(self.screen.secrets)
        return replace(self, message=secrets.mask(self.message), secrets=secrets)

    @property
    def seconds(self) -> int:
        return int(self.now.timestamp())

    @property
    def seat(self) -> str:
        return seat(self.chat, self.place, self.message)

    def turn(self, role: str, text: str) -> Turn:
        return Turn(
            f"{self.id}:{role}",
            self.seconds,
            role,
            text,
            chat=self.chat,
            exchange=self.id,
            place=self.place,
            app=self.app,
        )

    def early_turn(self) -> Turn:
        return replace(self.turn("user", self.message), early=True)

    def with_id(self, answer: str) -> "Exchange":
        """With no id, a retried call looks like a repeat; the day keeps a daily "thanks" apart."""
        day = self.now.date().isoformat()
        return replace(self, id=self.id or derive_id("t", self.chat, self.message, answer, day))

    def is_unrecorded(self, state: MemoryState) -> bool:
        """Memory is off, or this is Regenerate on a message that has been forgotten."""
        return self.is_off or state.is_off_in(self.chat) or self.seat in state.forgotten_seats

    def request(self, outcome: str, *, withheld: bool = True) -> Request:
        own = self.id or new_id()
        return Request(
            new_id(), self.seconds, outcome, self.chat, own, self.seat, withheld=withheld
        )

    def last_request(self, state: MemoryState) -> Request | None:
        """The user's latest, if it was made lately in this chat, or is this one again."""
        last = state.requests[-1] if state.requests else None
        if not last or last.chat != self.chat:
            return None
        is_again = last.exchange == self.id or (self.place and last.seat == self.seat)
        return last if is_again or self.seconds - last.time < _RECENT_SECONDS else None

    def follows(self, state: MemoryState, request: Request) -> bool:
        """Whether nothing has been said in this chat since."""
        since = takewhile(lambda record: record is not request, reversed(state.records))
        said = {r.exchange for r in since if isinstance(r, Turn) and r.chat == self.chat}
        return all(map(state.is_replaced, said - {self.id, request.exchange}))

    def earlier_attempt(self, state: MemoryState) -> Request | None:
        """This same request, which Dify has retried or the user has regenerated."""
        last = self.last_request(state)
        return last if last and (last.exchange == self.id or last.seat == self.seat) else None
