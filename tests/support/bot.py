"""Short ways to call the plugin's tools as one user."""

import json
import re
import uuid
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from ledger_cli.errors import ToolError
from ledger_cli.host.plugin import Caller, PluginHost
from ledger_cli.plugin_files import tool_declarations

RELEASED_FLOWS = Path(__file__).parents[1] / "data/released/flows"
MINA = {
    "user_name": "Mina Okada",
    "user_role": "data analyst",
    "preferences": "likes green tea",
    "project_context": "moving the sales dashboard",
}
_TYPES = {"string": str, "number": int | float, "array": list, "object": dict}


@dataclass
class Bot:
    host: PluginHost
    user: str = "mina"
    app: str = "app-1"
    chat: str = "chat-1"
    end_user: str = field(default_factory=lambda: str(uuid.uuid4()))
    in_preview: bool = False

    def but(self, **changes):
        return replace(self, **changes)

    def call(self, tool, **parameters):
        """Also checks, on every call of every test, that the tool matches its declaration."""
        declaration = tool_declarations()[tool]
        assert parameters.keys() <= {p["name"] for p in declaration["parameters"]}
        who = {} if tool.endswith("_trial") else {"user_id": self.user}
        caller = Caller(self.app, self.chat, self.end_user, is_account=self.in_preview)
        result = self.host.call(tool, who | parameters, caller)
        outputs = declaration["output_schema"]["properties"]
        assert result.outputs.keys() == outputs.keys()
        assert all(
            isinstance(result[name], _TYPES[shape["type"]]) for name, shape in outputs.items()
        )
        assert result.text
        assert not result.json  # which would repeat the outputs in every run's log
        return result

    def refused(self, tool, **parameters):
        """The message of an error that the plugin raised on purpose.

        The field that it opens with is given by its name, so that a new label breaks no test.
        """
        with pytest.raises(ToolError) as caught:
            self.call(tool, **parameters)
        assert caught.value.kind.startswith(
            ("Input", "Storage", "Damaged", "UserFull", "NewerFormat")
        )
        declared = tool_declarations()[tool]["parameters"]
        names = {f"“{each['label']['en_US']}”": f"`{each['name']}`" for each in declared}
        return re.sub("^“.*?”", lambda label: names.get(label[0], label[0]), str(caught.value))

    def say(self, message, answer="", **parameters):
        return self.call("remember", user_message=message, assistant_message=answer, **parameters)

    def recall(self, query, **parameters):
        return self.call("recall", query=query, **parameters)

    def found(self, query, **parameters):
        return [result["text"] for result in self.recall(query, **parameters)["results"]]

    def merge(self, proposal, **parameters):
        text = proposal if isinstance(proposal, str) else json.dumps(proposal, ensure_ascii=False)
        return self.call("merge_core_memory", proposal=text, **parameters)

    def turn(self, turn_id, message, proposal, answer="Noted."):
        """What the chatflow does after it has answered."""
        shown = self.recall(message)["core_memory"]
        self.say(message, answer, turn_id=turn_id)
        merged = self.merge(proposal, current=shown, user_message=message, turn_id=turn_id)
        self.call("remember", facts=json.dumps(proposal), turn_id=turn_id)
        return merged

    def manage(self, action, **parameters):
        return json.loads(self.call("manage_memory", action=action, **parameters)["data"])

    def export(self, **parameters):
        return self.call("manage_memory", action="export", **parameters)["data"]

    def profile(self, **parameters):
        return self.manage("show", **parameters)["profile"]

    def records(self, kind=None, **parameters):
        exported = self.manage("export", **parameters)["records"]
        return [record for record in exported if kind in (None, record["kind"])]

    def texts(self):
        return [record["text"] for record in self.manage("export")["records"] if "text" in record]


def days_ago(days):
    return (datetime.now(UTC) - timedelta(days)).isoformat()


def messages(texts, **fields):
    """Each text as a chat of its own."""
    return [
        {"role": "user", "content": text, "conversation_id": f"c{n}", **fields}
        for n, text in enumerate(texts)
    ]
