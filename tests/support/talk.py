"""Talks to the shipped chatbot, with a scripted manager that reads ids off its own prompt."""

import json
import re
import uuid
from dataclasses import dataclass, replace

from ledger_cli.flow.chat import Chat
from ledger_cli.flow.history import History
from ledger_cli.plugin_files import FLOWS
from tests.support.models import flat


@dataclass(frozen=True)
class Shown:
    """Stands for the id of the line in the manager's input that holds these words."""

    words: str
    kind: str = "f"

    def id_in(self, prompt):
        (found,) = re.findall(
            rf"^({self.kind}\w{{5}}) .*{re.escape(self.words)}", prompt[-1][1], re.M
        )
        return found


def scripted(proposal):
    if isinstance(proposal, str):
        return proposal
    return lambda prompt: json.dumps(
        proposal, ensure_ascii=False, default=lambda s: s.id_in(prompt)
    )


def new_chat(host, flow="memory-chatbot", user="mina", **options):
    return Chat(host, FLOWS / f"{flow}.yml", user, **options)


def tell(chat, message, proposal="NONE", answer="Noted."):
    chat.host.models.replies.update(manager=scripted(proposal), reply=answer)
    return chat.say(message)


def prompt_for(chat, message):
    assert not tell(chat, message).errors
    return flat(chat.host.models.prompts["reply"][-1])


def later_prompt(chat, message):
    """What the model reads when the same user asks this in a new chat."""
    later = replace(chat, conversation_id=str(uuid.uuid4()), variables={}, history=History())
    return prompt_for(later, message)


def from_memory(chat, message):
    """What the plugin adds to this chat's prompt, without the chat that Dify sends."""
    recalled = tell(chat, message).outputs["recall"]
    return recalled["standing"] + recalled["relevant"]


def profile(chat):
    return json.loads(chat.variables["core_memory"])


def fact(quote, text, **more):
    return {"quote": quote, "fact": text, **more}


def forget(quote, *targets):
    return {"quote": quote, "forget": list(targets)}


def field(quote, name, value, **more):
    return {"quote": quote, "field": name, "value": value, **more}


def current_facts(operator):
    return [each["text"] for each in operator.manage("show")["facts"] if not each["outdated"]]
