"""Replays one message: what surrounded it, what memory had for it, and which answer was better."""

import re
from collections.abc import Iterable, Sequence

from memory_ledger.api.trials import WINDOW, Excerpt, Turn
from memory_ledger.base.clock import local_time
from memory_ledger.base.fences import one_line, shortened, tagged
from memory_ledger.base.models import Prompt
from memory_ledger.evaluation.results_file import Replayed, Row
from memory_ledger.evaluation.trial.arms import Arm, Supply
from memory_ledger.evaluation.trial.replay.judge import preference
from memory_ledger.evaluation.trial.replay.moments import Moment, replies_to
from memory_ledger.evaluation.trial.replay.repeats import Repeats
from memory_ledger.evaluation.trial.tasks import Task
from memory_ledger.evaluation.trial.work import PROMPTS, Meter

_TURN_CHARS, _SHOWN_CHARS, _LINE_CHARS, _LATEST_SHOWN = 4000, 1200, 400, 16
_BYTES_A_TOKEN = 4  # which holds across scripts far better than characters do


class Replay:
    """To be made while memory holds only what came before the message."""

    def __init__(self, task: Task, moment: Moment, arms: Sequence[Arm], repeats: Repeats) -> None:
        subject = arms[0].subject
        turns, at = subject.turns, subject.places[moment.mark]
        self._task, self._rating, self._message = task, moment.rating, turns[at]
        chat = [n for n, turn in enumerate(turns) if turn.chat == self._message.chat]
        asked = [n for n in chat if turns[n].role == "user"]
        earlier = [n for n in asked if n < at]
        first = earlier[1 - WINDOW] if len(earlier) >= WINDOW else 0
        on_screen = [n for n in chat if first <= n < at]
        self._screen = [turns[n] for n in on_screen]
        self._before = [turn for n, turn in enumerate(turns[:at]) if n not in on_screen]
        self._answer = "\n".join(turn.text for turn in replies_to(turns, at))
        following = next((n for n in asked if n > at), 0)
        self._next = turns[following].text if following else ""
        # A repeat belongs to the message whose answer could have spared it, or else opens a chat.
        asks = bool(re.search("[?？]|ください", self._answer[-200:]))
        self._repeat = repeats.at(following, at, is_asked_for=asks) if following else None
        if not self._repeat and moment.group == "opening":
            self._repeat = repeats.at(at, at, is_asked_for=False)
        self._given = {
            arm.name: arm.supply(self._message.text, task.answerers.get(arm.name)) for arm in arms
        }
        self._seen = {arm.name: self._seen_of(arm) for arm in arms if arm.name != "none"}

    def _seen_of(self, arm: Arm) -> Replayed:
        given, repeat = self._given[arm.name], self._repeat
        seen = Replayed(
            rating=self._rating,
            real_answer=shortened(self._answer, _SHOWN_CHARS),
            found=[item.text for item in self._off_screen(given) if item.is_match][:3],
            tokens=len(f"{given.standing}{given.relevant}".encode()) // _BYTES_A_TOKEN,
            manager_tokens=len(given.for_manager.encode()) // _BYTES_A_TOKEN,
            seconds=given.seconds,
        )
        if repeat:
            if repeat.clause in self._message.text:  # to find it by its own words proves nothing
                given = arm.supply(self._message.text.replace(repeat.clause, ""))
            seen.repeated, seen.said_earlier = repeat.clause, repeat.earlier
            seen.was_ready = repeat.is_in(f"{given.standing}\n{given.relevant}")
        return seen

    def _off_screen(self, given: Supply) -> list[Excerpt]:
        """A turn is known by its words, as its id may have been taken in an earlier chat."""

        def is_from(turn: Turn, item: Excerpt) -> bool:
            return (
                item.time == turn.time and item.text in turn.text
                if item.role
                else turn.id in item.ids
            )

        return [item for item in given.items if not any(is_from(t, item) for t in self._screen)]

    def rows(self) -> dict[str, Row]:
        """By arm."""
        rows = self._judged(self._task.judge) if self._task.judge else self._counted()
        for arm, seen in self._seen.items():
            rows[arm]["replay"] = seen.model_dump(exclude_defaults=True)
        return rows

    def _counted(self) -> dict[str, Row]:
        """With no model, a message goes right unless the user has to repeat themselves."""
        ready = {arm for arm, seen in self._seen.items() if seen.was_ready}
        return {
            arm: {"correct": arm in ready or not self._repeat, "graded_by": "repeats"}
            for arm in self._given
        }

    def _judged(self, judge: Meter) -> dict[str, Row]:
        """An answer wins only if it does so in both orders."""
        models, ((rival, seen),) = self._task.answerers, self._seen.items()
        said = {arm: model.ask(self._prompt(self._given[arm])) for arm, model in models.items()}
        case, winners = self._case(self._given[rival]), []
        for a, b in (("none", rival), (rival, "none")):
            chosen = preference(judge, case, *(shortened(said[arm], _TURN_CHARS) for arm in (a, b)))
            winners.append({"A": a, "B": b}.get(chosen.verdict, chosen.verdict))
            seen.margin += chosen.margin
        seen.is_split = winners[0] != winners[1]
        winner = "TIE" if seen.is_split else winners[0]
        seen.reason = chosen.reason if winner in said else ""
        return {
            arm: {"correct": winner in ("TIE", arm), "graded_by": "comparison"}
            | model.cost
            | {"response": shortened(model.mask(said[arm]), _SHOWN_CHARS)}
            for arm, model in models.items()
        }

    def _prompt(self, given: Supply) -> Prompt:
        """As the chatbot's flow has it: the chat so far, and memory around that."""
        persona = self._task.setup.instructions or PROMPTS["assistant"]
        roles = ("assistant" if turn.role == "assistant" else "user" for turn in self._screen)
        return [
            ("system", f"{persona}\n\n{given.standing}".strip()),
            *zip(roles, (shortened(t.text, _TURN_CHARS) for t in self._screen), strict=True),
            ("user", f"{given.relevant}\n\n{shortened(self._message.text, _TURN_CHARS)}".strip()),
        ]

    def _case(self, given: Supply) -> str:
        """What the judge knows. It does not tell which answer had memory."""
        items = self._off_screen(given)
        notes = (f"{_day(item.time)} {one_line(item.text)}" for item in items if not item.role)
        parts: dict[str, Iterable[str]] = {
            "earlier": self._earlier([item for item in items if item.role]),
            "notes": [given.profile, *notes],
            "this-chat": [
                _day(self._message.time),
                *(f"{turn.role}: {_line(turn.text)}" for turn in self._screen),
            ],
            "message": [shortened(self._message.text, _TURN_CHARS)],
            "afterwards": [
                self._answer and f"assistant: {_line(self._answer)}",
                self._rating and f"(The user gave that answer a {self._rating}.)",
                f"user: {_line(self._next)}" if self._next else "(The user wrote no more.)",
            ],
        }
        return "\n".join(
            tagged(tag, "\n".join(filter(None, lines))) for tag, lines in parts.items()
        )

    def _earlier(self, given: list[Excerpt]) -> Iterable[str]:
        """With all that memory gave, or a true recollection would pass for an invention."""
        before, repeat = self._before, self._repeat
        latest = [*(turn for turn in before[:-4] if turn.role == "user"), *before[-4:]]
        said = [(t.time, t.id, t.role, _line(t.text)) for t in latest[-_LATEST_SHOWN:]]
        said += ((item.time, item.ids[0], item.role, one_line(item.text)) for item in given)
        if repeat and not any(one_line(repeat.earlier) in text for *_, text in said):
            said.append((repeat.source.time, repeat.source.id, "user", one_line(repeat.earlier)))
        places = {turn.id: n for n, turn in enumerate(before)}  # a log may have only days
        said.sort(key=lambda line: (line[0], places.get(line[1], 0)))
        return dict.fromkeys(f"{_day(time)} {role}: {text}" for time, _, role, text in said)


def _line(text: str) -> str:
    return one_line(shortened(text, _LINE_CHARS))


def _day(time: int) -> str:
    return f"[{local_time(time).date()}]"
