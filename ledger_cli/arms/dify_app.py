"""A published Dify app as an arm, through its Service API. Each question opens a new chat."""

import time
import uuid
from dataclasses import dataclass, field
from typing import Any

from ledger_cli.host.models import events, posted
from memory_ledger.base.deadlines import within
from memory_ledger.base.errors import ServiceError
from memory_ledger.evaluation.trial.answering import Row


@dataclass(frozen=True)
class DifyAppArm:
    app: str
    key: str = field(repr=False)
    user: str = "memory-ledger-eval"
    inputs: dict[str, Any] = field(default_factory=dict)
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
        started, answer, usage = time.monotonic(), "", None
        with posted(f"{self.app.rstrip('/')}/chat-messages", self.key, body, seconds) as response:
            for event in events(response):
                match event.get("event"):
                    case "message" | "agent_message":
                        answer += event["answer"]
                    case "message_replace":
                        answer = event["answer"]
                    case "message_end":
                        usage = (event.get("metadata") or {}).get("usage") or {}
                    case "error":
                        raise ServiceError(f"the app failed: {event.get('message')}")
        if usage is None:
            raise ServiceError("the app's answer ended early")
        return {
            "response": answer,
            "input_tokens": usage.get("prompt_tokens"),
            "output_tokens": usage.get("completion_tokens"),
            "seconds": round(time.monotonic() - started, 3),
        }
