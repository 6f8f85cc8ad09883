"""What a run's event stream showed, and when."""

import json
import time
from dataclasses import dataclass, field


@dataclass
class Turn:
    answer: str = ""
    chat: str = ""
    id: str = ""
    nodes: list = field(default_factory=list)
    """Each finished node's title, status, outputs and error."""
    errors: list = field(default_factory=list)
    """Also those of nodes that fell back on their default values."""
    files: list = field(default_factory=list)
    answered_at: float = 0
    ended_at: float = 0


def read_turn(response, on_answer=None):
    """Times count from the request. `on_answer` gets the task's id with the first words."""
    turn, began = Turn(), time.monotonic() - response.elapsed.total_seconds()
    with response:
        for line in response.iter_lines(chunk_size=None):
            if not line.startswith(b"data:"):
                continue
            event = json.loads(line.removeprefix(b"data:"))
            turn.chat = event.get("conversation_id") or turn.chat
            turn.id = event.get("message_id") or turn.id
            match event:
                case {"event": "message" | "agent_message", "answer": words} if words:
                    if on_answer and not turn.answer:
                        on_answer(event["task_id"])
                    turn.answer += words
                    turn.answered_at = time.monotonic() - began
                case {"event": "node_finished", "data": node}:
                    turn.nodes.append(node)
                    if node["status"] != "succeeded":
                        turn.errors.append(f"{node['title']}: {node['error']}")
                case {"event": "message_end"}:
                    turn.files = event.get("files") or []
                case {"event": "error", "message": message}:
                    turn.errors.append(message)
    turn.ended_at = time.monotonic() - began
    return turn
