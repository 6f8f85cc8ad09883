"""Which of a log's messages to replay."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from itertools import islice

from memory_ledger.api.files import Question
from memory_ledger.api.trials import WINDOW, Turn
from memory_ledger.base.fences import shortened
from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.results_file import Log, Row
from memory_ledger.evaluation.trial.sources import Source, mark, shuffled
from memory_ledger.language.terms import content_terms
from memory_ledger.language.times import parse_time

_FEWEST_USERS = 50  # with a past, of whom the log's shares and its rate are taken
_CHARS_READ, _CHARS_OF_ANY_USER = 12_000_000, 10_000  # which keeps a trial within one Run
_SHOWN_CHARS = 600
# The manager reads a few messages before each replayed one, and one user's only in turn.
_LEADS, _LEADS_OF_A_USER = 3, 30
# Openings and ratings are rare, and are reported apart, so they get more chances.
_CHANCES = {"opening": 3, "like": 3, "dislike": 3}


@dataclass(frozen=True)
class Moment(Question):
    """A real message. Its group says what lay behind it, beyond the chat on screen: nothing
    (`first`), or earlier talk, in which case it is a chat's `opening` or a `later` message."""

    mark: str = ""
    rating: str = ""
    """Of the answer that it really got."""
    leads: list[str] = field(default_factory=list)
    """The marks of the earlier messages that a manager is to read."""


def sample(sources: Sequence[Source], wanted: int) -> Row:
    """Each user in turn gives a message. Those with nothing behind them only fill what is left."""
    ranked: list[tuple[bool, int, int, Moment]] = []
    log, times, chars, returning = Log(users=len(sources)), [], 0, 0
    kinds: Counter[str] = Counter()
    for source in shuffled(sources):
        if chars > _CHARS_READ or returning >= max(wanted, _FEWEST_USERS):
            break
        own = list(_moments(source, turns := source.turns))
        kinds.update(kind for moment in own for kind in (moment.group, moment.rating) if kind)
        times += [turn.time for turn in (*turns[:1], *turns[-1:]) if turn.time]
        # What a trial has no room for is counted below, and so belongs in the span.
        if source.messages and source.excess and (oldest := source.messages[0].get("time")):
            times.append(int(parse_time(oldest, "history").timestamp()))
        chars += max(source.size, _CHARS_OF_ANY_USER)
        returning += any(moment.group != "first" for moment in own)
        log.users_read, log.messages_read = log.users_read + 1, log.messages_read + len(own)
        for rank, moment in enumerate(sorted(own, key=_lot)[:wanted]):
            ranked.append((moment.group == "first", rank, log.users_read, moment))
    chosen = [moment for *_, moment in sorted(ranked)[:wanted]]
    log.kinds, said = dict(kinds), [m for source in sources for m in source.history.messages]
    if times:
        estimate = log.messages_read * log.users / log.users_read  # of stored users
        days = max(1, (max(times) - min(times)) / 86_400)
        log.turns_a_day = (sum(m["role"] == "user" for m in said) or estimate) / days
    used = [m["input_tokens"] + m.get("output_tokens", 0) for m in said if m.get("input_tokens")]
    log.tokens_a_turn = sum(used) // len(used) if used else 0
    shares, moments = Counter(moment.user for moment in chosen), []
    for number, moment in enumerate(chosen, 1):
        leads = moment.leads[: _LEADS_OF_A_USER // shares[moment.user] or 1]
        moments.append(asdict(moment) | {"id": f"m{number}", "leads": leads})
    return {"moments": moments, "log": log.model_dump()}


def _moments(source: Source, turns: list[Turn]) -> Iterator[Moment]:
    exchanges: Counter[str] = Counter()
    asked: list[tuple[Turn, str]] = []
    for at, turn in enumerate(paced(turns)):
        if turn.role != "user":
            continue
        on_screen = exchanges[turn.chat]
        has_past = len(asked) > min(on_screen, WINDOW - 1)
        group = "first" if not has_past else "later" if on_screen else "opening"
        answers = ((chat, t.id) for t in replies_to(turns, at) for chat in (t.chat, ""))
        ratings = (source.ratings.get(answer, "") for answer in answers)
        # Chosen with no regard to this message, or the choice would tell memory what is coming.
        leads = (sign for t, sign in asked[: -5 * WINDOW : -1] if t.chat != turn.chat)
        text, sign = shortened(turn.text, _SHOWN_CHARS), mark(turn)
        yield Moment(
            "",
            text,
            group=group,
            user=source.name,
            mark=sign,
            rating=max(ratings, default=""),
            leads=list(islice(filter(None, leads), _LEADS)),
        )
        exchanges[turn.chat] += 1
        asked.append((turn, sign if len(content_terms(text[:100])) > 1 else ""))


def _lot(moment: Moment) -> tuple[bool, float]:
    """The lowest is drawn first. It is random, but the same for the same log."""
    chances = _CHANCES.get(moment.group, 1) * _CHANCES.get(moment.rating, 1)
    return moment.group == "first", int(moment.mark, 16) / chances


def replies_to(turns: Sequence[Turn], at: int) -> Iterator[Turn]:
    """What follows a user's message in its chat, until they write again."""
    for turn in turns[at + 1 : at + 1 + WINDOW]:
        if turn.chat == turns[at].chat:
            if turn.role == "user":
                return
            yield turn
