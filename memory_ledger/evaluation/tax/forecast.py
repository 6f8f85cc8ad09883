"""What memory would cost in use, at the rate of the replayed log."""

import re
from collections.abc import Iterator, Sequence
from statistics import fmean, median

from memory_ledger.api.files import comparable
from memory_ledger.base.messages import Message
from memory_ledger.evaluation.results_file import MEMORY_ARMS, Cost, Log
from memory_ledger.evaluation.tax.findings import Case, Findings

USUAL_ROOM = 100 * 2**20
"""Dify's quota, where the store cannot be asked."""
_DAYS_A_MONTH, _DAYS_WORTH_COUNTING = 30, 3650
_PRICE = re.compile(r"([^\d.,-]*)(?!0,)(?=\.?\d)((?:\d+(?:,\d{3})*)?(?:\.\d+)?)(\D*)")


class Forecast:
    """`price` is of a million tokens, as the builder wrote it. `room` is None with no quota."""

    def __init__(self, found: Findings, log: Log, price: str, room: int | None) -> None:
        summary, cases = found.summary, found.cases(found.main)
        self._say, self._log, self._room = found.say, log, room
        self._price = _PRICE.fullmatch(comparable(price))
        if price and not self._price:  # no error, which would cost a flow its paid results
            found.warnings.append(Message("evaluation.bad_price", price=price))
        has_facts = summary.has_facts or "manager" in summary.costs
        self._has_manager = has_facts and found.main.candidate.arm in MEMORY_ARMS
        manager = summary.costs.get("manager", Cost())
        measured = fmean(_added(cases, "input_tokens"))
        managing = manager.tokens / max(manager.calls - manager.failed, 1)
        managing = managing or fmean(case.seen.manager_tokens for case in cases)
        tokens = measured if measured > 0 else fmean(case.seen.tokens for case in cases)
        tokens += managing if self._has_manager else 0
        # The manager runs beside the answer, so it adds no wait.
        seconds = median(c.seen.seconds for c in cases) + max(median(_added(cases, "seconds")), 0)
        size, rate = summary.stored_bytes / max(summary.user_turns, 1), log.turns_a_day
        money = float(self._price[2].replace(",", "")) * tokens / 1e6 if self._price else None
        days = int(room / size / rate) if room is not None and size * rate else None
        monthly = round(_DAYS_A_MONTH * rate * money, 4) if money is not None and rate else None
        self.figures: dict[str, float | None] = {
            "tokens_a_turn": round(tokens),
            "manager_tokens_a_turn": round(managing),
            "tokens_are_measured": measured > 0,
            "seconds_a_turn": round(seconds, 3),
            "bytes_a_turn": round(size) or None,
            "turns_a_day": round(rate, 2) or None,
            "days_until_full": days,
            "money_a_thousand_turns": None if money is None else round(1000 * money, 4),
            "money_a_month": monthly,
        }
        """None stands for what the log, the store or the builder did not tell."""

    def lines(self) -> Iterator[str]:
        say, cast = self._say, self.figures
        added = "cost_tokens" if cast["tokens_are_measured"] else "cost_tokens_estimated"
        manager = "cost_with_manager" if self._has_manager else "cost_without_manager"
        tokens = {added: cast["tokens_a_turn"], "cost_today": self._log.tokens_a_turn}
        tokens[manager] = cast["manager_tokens_a_turn"]
        yield say.sentences(say(key, tokens=count) for key, count in tokens.items() if count)
        sums = {"cost_money": cast["money_a_thousand_turns"], "cost_month": cast["money_a_month"]}
        money = (say(key, money=self._written(n)) for key, n in sums.items() if n is not None)
        yield say.sentences(money) or say("cost_no_price")
        yield say("cost_delay", seconds=max(cast["seconds_a_turn"] or 0, 0.01))
        days = cast["days_until_full"]
        full = "no_quota" if self._room is None else "no_rate" if days is None else "days"
        full = "years" if days and days > _DAYS_WORTH_COUNTING else full
        values = {"rate": cast["turns_a_day"], "days": days, "mib": (self._room or 0) / 2**20}
        if size := cast["bytes_a_turn"]:  # an unfinished trial may not know yet
            yield say.sentences([say("cost_bytes", size=size), say(f"full_{full}", **values)])

    def _written(self, amount: float) -> str:
        """Between the currency's signs."""
        before, _, after = self._price.groups() if self._price else ("", "", "")
        return f"{before}{amount:,.{0 if amount >= 100 else 2 if amount >= 0.1 else 4}f}{after}"


def _added(cases: Sequence[Case], measure: str) -> list[float]:
    return [b.measures.get(measure, 0) - a.measures.get(measure, 0) for a, b, _ in cases]
