"""Plays labelled conversations through the shipped chatbot, and checks the prompt of the last question.

A manager has to answer blind, so its replies come from a file. Prompts that have none yet are
written beside it, for any model to answer, and their conversations wait for the next run.
"""

import hashlib
import json
import re
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from itertools import batched
from pathlib import Path
from statistics import mean
from typing import Any

from bench.measures import table
from ledger_cli.flow.chat import Chat
from ledger_cli.host.plugin import Caller, PluginHost, ToolResult
from ledger_cli.plugin_files import FLOWS
from memory_ledger.base.models import Prompt
from memory_ledger.language.spelling import normalized
from tests.support.models import ScriptedModels, flat

type Json = dict[str, Any]

_ROLES = ("user", "assistant")
_FILLER_A_CHAT = 4
_SHORTEST_UNRELATED = 8


class _UnansweredError(Exception):
    pass


class _ClockedHost(PluginHost):
    """Tells a chat's tools what time it is."""

    time = ""

    def call(self, tool: str, values: Mapping[str, Any], caller: Caller = Caller()) -> ToolResult:
        clock = {"now": self.time, "time": self.time} if caller.conversation_id else {}
        return super().call(tool, {**values, **clock}, caller)


class _Stage:
    def __init__(self, folder: Path, replies: Path) -> None:
        self._replies = {r["key"]: r["reply"] for r in _rows(replies)} if replies.exists() else {}
        self.asked: dict[str, Prompt] = {}
        self._models = ScriptedModels()
        self._filler = _rows(folder / "conversation-filler.jsonl")
        self._crowds: Json = json.loads((folder / "crowd.json").read_text("utf-8"))
        said = [row[role] for row in self._filler for role in _ROLES]
        said += [t for crowd in self._crowds.values() for chat in crowd["chats"] for t in chat]
        self._others = "\n".join(said)

    def figures(self, cases: list[Json], *, is_crowded: bool) -> list[str]:
        played = []
        with _ClockedHost(models=self._models) as host:
            for case in cases:
                with suppress(_UnansweredError):
                    played.append(self._play(host, case, is_crowded))
        passed, unrelated, size = zip(*played or [(False, 0, 0)], strict=True)
        waiting = f" ({len(cases) - len(played)} wait for replies)" * (len(played) < len(cases))
        means = (f"{mean(each):,.0f}" for each in (unrelated, size))
        return [f"{sum(passed)} of {len(played)}{waiting}", *means]

    def _play(self, host: _ClockedHost, case: Json, is_crowded: bool) -> tuple[bool, int, int]:
        models, probe = self._models, case["probe"]
        whose = {"user_id": case["id"], "namespace": "local"}
        new_chat = partial(Chat, host, FLOWS / "memory-chatbot.yml", case["id"])
        models.replies["manager"] = self._manage
        # A question about the last chat needs that chat to be the last.
        filled_before, chat = 0 if case["kind"] == "last-chat" else 1, new_chat()
        for number, held in enumerate([*case["chats"], None]):
            if number == filled_before and (filler := list(self._filler_of(case))):
                host.call("remember", whose | {"messages": filler})
            if held:
                chat, host.time = new_chat(), held["date"]
                for turn in held["turns"]:
                    models.replies["reply"] = turn["assistant"]
                    if "manager" in chat.say(turn["user"]).errors:
                        raise _UnansweredError
        profile = host.call("manage_memory", whose | {"action": "show"})["core_memory"]
        for batch in self._crowd_of(case) if is_crowded and filled_before else ():
            host.call("remember", whose | batch)
        models.replies["manager"], host.time = "NONE", probe["date"]
        chat = chat if probe["chat"] == "same" else new_chat()
        recalled = chat.say(probe["user"]).outputs["recall"]
        memory = f"{recalled['standing']}\n{recalled['relevant']}"
        seen = f"{memory}\n{flat(models.prompts['reply'][-1][1:-1])}"
        passes = _holds(seen, case["sees"]) and _holds(profile, case["profile_has"])
        passes &= _lacks(memory, case["never_sees"]) and _lacks(profile, case["profile_lacks"])
        return passes, self._unrelated(memory), len(memory.encode())

    def _manage(self, prompt: Prompt) -> str:
        key = hashlib.sha256(json.dumps(prompt).encode()).hexdigest()[:10]
        if key not in self._replies:
            self.asked[key] = prompt
            raise _UnansweredError
        return str(self._replies[key])

    def _language_of(self, case: Json) -> str:
        return str(case["language"]) if case["language"] in self._crowds else "en"

    def _filler_of(self, case: Json) -> Iterator[Json]:
        """Unrelated exchanges, spread evenly between the case's own chats."""
        dates = [datetime.fromisoformat(each["date"]) for each in (*case["chats"], case["probe"])]
        start, end = dates[0], dates[-2 if len(dates) > 2 else -1]
        if case["kind"] == "last-chat":
            start, end = start - timedelta(days=30), start
        language = self._language_of(case)
        rows = [row for row in self._filler if row["language"] == language][: case["filler"]]
        for number, row in enumerate(rows):
            time = (start + (end - start) * (number + 1) / (len(rows) + 1)).isoformat()
            where = {"conversation_id": f"filler{number // _FILLER_A_CHAT}", "time": time}
            yield from ({"role": role, "content": row[role], **where} for role in _ROLES)

    def _crowd_of(self, case: Json) -> Iterator[Json]:
        """A year of other chats, among which the user tells 200 facts."""
        crowd = self._crowds[self._language_of(case)]
        chats, asked_at = crowd["chats"], datetime.fromisoformat(case["probe"]["date"])
        for some in batched(enumerate(chats), 8):
            messages: list[Json] = []
            for number, texts in some:
                time = (asked_at - timedelta(days=365 - 363 * number / len(chats))).isoformat()
                told = [t for fact in crowd["facts"][number :: len(chats)] for t in (fact, "OK")]
                where = {"conversation_id": f"crowd{number}", "time": time}
                messages += [
                    {"id": f"crowd{number}:{at}", "role": _ROLES[at % 2], "content": text, **where}
                    for at, text in enumerate(told + texts)
                    if text.strip()
                ]
            sources = [each for each in messages if each["content"] in crowd["facts"]]
            facts = [{"text": each["content"], "source_ids": [each["id"]]} for each in sources]
            yield {"messages": messages, "facts": facts, "time": messages[-1]["time"]}

    def _unrelated(self, memory: str) -> int:
        """The characters that come from the filler's or the crowd's chats, outside the previous chat."""
        lines = re.sub(r"(?s)<last-chat>.*?</last-chat>", "", memory).splitlines()
        said = (re.sub(r"^[ -~]{1,40}?: ", "", line) for line in lines)
        pieces = (piece.strip() for line in said for piece in line.split("…"))
        return sum(len(p) for p in pieces if len(p) >= _SHORTEST_UNRELATED and p in self._others)


def conversations(args: Namespace) -> None:
    """The filler and the crowd lie beside the first set."""
    if not args.conversations:
        return
    stage = _Stage(args.conversations[0].parent, args.replies)
    header = ["Set", "User", "Passed", "Unrelated characters", "Bytes of memory"]
    rows = (
        [path.name, user, *stage.figures(_rows(path), is_crowded=user != "New")]
        for path in args.conversations
        for user in ("New", "After a year")
    )
    table("Conversations", header, rows)
    lines = (json.dumps({"key": k, "messages": prompt}) + "\n" for k, prompt in stage.asked.items())
    args.replies.with_suffix(".asked.jsonl").write_text("".join(lines))


def _rows(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def _holds(text: str, groups: list[list[str]]) -> bool:
    """One wording of each group."""
    return not any(_lacks(text, group) for group in groups)


def _lacks(text: str, parts: list[str]) -> bool:
    return not any(normalized(part).casefold() in normalized(text).casefold() for part in parts)
