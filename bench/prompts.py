"""Input tokens a turn for a user with a year of history, beside the same bot with no plugin."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import batched, groupby, pairwise, takewhile
from statistics import mean
from typing import Any

from bench.datasets import Dataset, named
from bench.measures import USER, table
from ledger_cli.flow.chat import Chat
from ledger_cli.host.plugin import PluginHost
from ledger_cli.plugin_files import FLOWS
from memory_ledger.base.models import Prompt
from memory_ledger.turn.prompts import ASSISTANT
from tests.support.models import ScriptedModels, flat

TOKENIZER = "FacebookAI/xlm-roberta-base"
_DAYS, _FACTS, _NEW_CHATS = 365, 200, 20

type Messages = list[dict[str, Any]]
type Chats = list[list[Prompt]]
"""The prompts of each chat, in order."""


def prompts(args: Namespace) -> None:
    """On LongMemEval if it is among the sets, and otherwise on them all."""
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(TOKENIZER, model_max_length=2**31)
    chats = [chat for dataset in named(args.sets, "longmemeval") for chat in _chats(dataset)]
    if len(chats) <= _DAYS:
        raise SystemExit(f"prompts: the sets hold {len(chats)} chats, and it needs over {_DAYS}")
    facts = [fact["text"] for each in args.sets for h in each.histories for fact in h.facts]
    with PluginHost(models=(models := ScriptedModels())) as host:
        _store_a_year(host, chats[:_DAYS], facts[:_FACTS])
        played = [_play(host, models, chat) for chat in chats[_DAYS : _DAYS + _NEW_CHATS]]
    plain, answering, managing = map(list, zip(*played, strict=True))
    rows = {"Plain Dify": plain, "Ours, answering": answering, "Ours, the manager": managing}
    table(
        f"Input tokens a turn, over {sum(map(len, plain))} turns",
        ["Model call", "Tokens", "Repeat the last prompt's start", "The rest"],
        ([name, *_figures(each, tokenizer.encode)] for name, each in rows.items()),
    )


def _chats(dataset: Dataset) -> Iterator[Messages]:
    """Each distinct chat once: the sets reuse them between histories."""
    seen: set[str] = set()
    for history in dataset.histories:
        for _, group in groupby(history.messages, lambda message: message["conversation_id"]):
            first, *rest = group
            if first["role"] == "user" and rest and first["content"] not in seen:
                seen.add(first["content"])
                yield [first, *rest]


def _store_a_year(host: PluginHost, chats: list[Messages], facts: list[str]) -> None:
    for day, chat in enumerate(chats):
        then = (datetime.now(UTC) - timedelta(len(chats) - day)).isoformat()
        where = {"conversation_id": str(day)}
        said = [{"role": m["role"], "content": m["content"], **where} for m in chat]
        host.call("remember", USER | {"messages": said, "facts": facts[day:][:1], "time": then})


def _play(host: PluginHost, models: ScriptedModels, said: Messages) -> tuple[list[Prompt], ...]:
    chat, plain = Chat(host, FLOWS / "memory-chatbot.yml", "bench"), list[Prompt]()
    models.prompts.clear()
    for message, answer in batched(said[: len(said) // 2 * 2], 2):
        models.replies["reply"] = answer["content"]
        if (log := chat.say(message["content"])).errors:
            raise RuntimeError(f"the turn did not run as set up: {log.errors}")
        on_screen = models.prompts["reply"][-1][1:-1]
        plain.append([("system", ASSISTANT), *on_screen, ("user", message["content"])])
    return plain, models.prompts["reply"], models.prompts["manager"]


def _figures(chats: Chats, tokens: Callable[[str], list[int]]) -> list[str]:
    """A chat's first prompt repeats nothing: a provider's cache lasts only minutes."""
    total, repeated = list[int](), list[int]()
    for chat in chats:
        for before, now in pairwise([[], *(tokens(flat(prompt)) for prompt in chat)]):
            same = takewhile(lambda pair: pair[0] == pair[1], zip(before, now, strict=False))
            total.append(len(now))
            repeated.append(sum(1 for _ in same))
    share = sum(repeated) / sum(total)
    return [f"{mean(total):,.0f}", f"{share:.0%}", f"{mean(total) - mean(repeated):,.0f}"]
