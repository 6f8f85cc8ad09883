"""A published Dify app as an arm, through its Service API. Each question opens a new chat."""

import json
import os
import time
import uuid
from collections.abc import Iterator
from typing import Any

import requests
from pydantic import BaseModel

from ledger_cli.errors import OutsideError
from memory_ledger.base.deadlines import within
from memory_ledger.base.messages import Message
from memory_ledger.evaluation.results_file import Row


class DifyAppArm(BaseModel, extra="forbid"):
    app: str
    key_env: str = "DIFY_API_KEY"
    user: str = "memory-ledger-eval"
    inputs: dict[str, Any] = {}
    canary: bool = False

    @property
    def takes_canary(self) -> bool:
        return self.canary

    def ask(self, question: str, plant: str, seconds: float) -> Row:
        # The made-up fact goes to a user of its own, to stay out of a real one's memory.
        user = f"canary-{uuid.uuid4().hex[:12]}" if plant else self.user
        if plant:
            within(seconds, lambda: self._chat(plant, user, seconds))
        return within(seconds, lambda: self._chat(question, user, seconds))

    def _chat(self, query: str, user: str, seconds: float) -> Row:
        # Streamed, because Agent apps have no blocking mode.
        body = {"query": query, "user": user, "inputs": self.inputs, "response_mode": "streaming"}
        started, usage = time.monotonic(), None
        # Classic Agent apps send only `agent_message`. Newer ones then repeat it all as `message`.
        said = {"message": "", "agent_message": ""}
        for event in self._events(body, seconds):
            match event:
                case {"event": "message" | "agent_message" as kind, "answer": str(text)}:
                    said[kind] += text
                case {"event": "message_replace", "answer": str(text)}:
                    said = {"message": text, "agent_message": ""}
                case {"event": "message_end"}:
                    usage = (event.get("metadata") or {}).get("usage") or {}
                case {"event": "error"}:
                    raise OutsideError(Message("cli.arms.app_failed", said=event.get("message")))
        if usage is None:
            raise OutsideError(Message("cli.arms.ended_early"))
        return {
            "response": said["message"] or said["agent_message"],
            "input_tokens": usage.get("prompt_tokens"),
            "output_tokens": usage.get("completion_tokens"),
            "seconds": round(time.monotonic() - started, 3),
        }

    def _events(self, body: dict[str, Any], seconds: float) -> Iterator[Any]:
        url, key = f"{self.app.rstrip('/')}/chat-messages", os.environ[self.key_env]
        headers = {"Authorization": f"Bearer {key}"}
        try:
            with requests.post(
                url, json=body, headers=headers, stream=True, timeout=(10, seconds)
            ) as r:
                if not r.ok:
                    detail = " ".join(r.text.replace(key, "***").split())
                    said = f"HTTP {r.status_code}: {detail[:300]}"
                    raise OutsideError(Message("cli.model.refused", url=url, said=said))
                yield from (json.loads(x[5:]) for x in r.iter_lines() if x.startswith(b"data:"))
        except (requests.RequestException, ValueError) as error:
            why = "cli.model.unreached" if isinstance(error, OSError) else "cli.model.odd"
            raise OutsideError(Message(why, url=url, cause=type(error).__name__)) from None
