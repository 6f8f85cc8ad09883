"""Apps in the workspace: made as a builder makes them, and used as their users do."""

import json
import threading
from contextlib import contextmanager
from functools import cached_property

import requests

from acceptance.client import package
from acceptance.client.console import MODEL_PLUGIN, MODEL_PROVIDER, checked
from acceptance.client.turns import read_turn
from acceptance.models import ANSWERER, MANAGER
from authoring import nodes
from ledger_cli.plugin_files import tool_declarations
from memory_ledger.wiring.nodes import entry

AGENTS_MODEL = {"plugin_id": MODEL_PLUGIN, "model_provider": MODEL_PROVIDER, "model": ANSWERER}
_SECTIONS = {"llm": "tool_parameters", "form": "tool_configurations"}


def selector(model, kind="llm"):
    chosen = {"provider": MODEL_PROVIDER, "model": model, "model_type": kind}
    return chosen | ({"mode": "chat", "completion_params": {}} if kind == "llm" else {})


def nodes_of(draft, kind):
    """The data of a draft's nodes of one type, or of one of our tools."""
    every = (node["data"] for node in draft["graph"]["nodes"])
    return [data for data in every if kind in (data["type"], data.get("tool_name"))]


class App:
    def __init__(self, console, app_id):
        self.console, self.id, self.path = console, app_id, f"apps/{app_id}"

    @cached_property
    def _key(self):
        return self.console.post(f"{self.path}/api-keys")["token"]

    def _serve(self, path, **options):
        url, headers = f"{self.console.url}/v1/{path}", {"Authorization": f"Bearer {self._key}"}
        return checked(requests.post(url, headers=headers, timeout=600, **options))

    def say(self, user, query, chat="", inputs=None, stop_after=None, **more):
        """A turn in the published app. Stop is pressed `stop_after` seconds into the answer."""

        def stop_soon(task):
            path, body = f"chat-messages/{task}/stop", {"json": {"user": user}}
            threading.Timer(stop_after, self._serve, [path], body).start()

        body = {"user": user, "query": query, "conversation_id": chat, "inputs": inputs or {}}
        body |= {"response_mode": "streaming", "auto_generate_name": False, **more}
        response = self._serve("chat-messages", json=body, stream=True)
        return read_turn(response, None if stop_after is None else stop_soon)

    def upload(self, user, path):
        files = {"file": (path.name, path.read_bytes(), "application/octet-stream")}
        return _file(self._serve("files/upload", files=files, data={"user": user}).json()["id"])


class WebApp:
    """A published app's own page, as one browser meets it. Dify chooses the visitor's id."""

    def __init__(self, app):
        self._url = f"{app.console.url}/api"
        self._headers = {"X-App-Code": app.console.get(app.path)["site"]["code"]}
        passport = requests.get(f"{self._url}/passport", headers=self._headers, timeout=60)
        self._headers["X-App-Passport"] = checked(passport).json()["access_token"]

    def say(self, query):
        body = {"query": query, "inputs": {}, "response_mode": "streaming"}
        options = {"headers": self._headers, "stream": True, "timeout": 600}
        return read_turn(checked(requests.post(f"{self._url}/chat-messages", json=body, **options)))


def _file(upload_id):
    return {"type": "custom", "transfer_method": "local_file", "upload_file_id": upload_id}


class Flow(App):
    def draft(self):
        return self.console.get(f"{self.path}/workflows/draft")

    @contextmanager
    def editing(self):
        yield (draft := self.draft())
        kept = ("graph", "features", "hash", "environment_variables", "conversation_variables")
        self.console.post(f"{self.path}/workflows/draft", **{key: draft[key] for key in kept})

    def choose_models(self):
        """A model whose text an Answer node shows is the answerer, and any other the manager."""
        with self.editing() as draft:
            shown = "".join(data["answer"] for data in nodes_of(draft, "answer"))
            for node in draft["graph"]["nodes"]:
                if node["data"]["type"] == "llm":
                    name = ANSWERER if f"#{node['id']}.text#" in shown else MANAGER
                    node["data"]["model"] |= {"provider": MODEL_PROVIDER, "name": name}
            agents = nodes_of(draft, "agent")
            for agent in (each for each in agents if "agent_parameters" in each):
                model = selector(ANSWERER) | {"type": "model-selector"}
                agent["agent_parameters"]["model"] = {"type": "constant", "value": model}
        for node in draft["graph"]["nodes"]:
            if "agent_binding" in node["data"]:
                with self.editing_agent(node["id"]) as soul:
                    soul["model"] = AGENTS_MODEL
        return self

    @contextmanager
    def editing_agent(self, node):
        """Dify's current Agent node keeps its prompt, tools and model outside the draft."""
        path = f"{self.path}/workflows/draft/nodes/{node}/agent-composer"
        held = self.console.get(path)
        yield (soul := {key: held["agent_soul"][key] for key in ("prompt", "tools", "model")})
        body = {"variant": "workflow", "save_strategy": "node_job_only", "agent_soul": soul}
        self.console.request("PUT", path, json=body | {"node_job": held["node_job"]})

    def set_environment(self, **values):
        with self.editing() as draft:
            for variable in draft["environment_variables"]:
                variable["value"] = values.get(variable["name"], variable["value"])
        return self

    def configure(self, tool, **settings):
        declared = {each["name"]: each for each in tool_declarations()[tool]["parameters"]}
        with self.editing() as draft:
            for data in nodes_of(draft, tool):
                for name, value in settings.items():
                    data[_SECTIONS[declared[name]["form"]]][name] = entry(value, declared[name])
        return self

    def publish(self):
        self.console.post(f"{self.path}/workflows/publish")
        return self

    def last_run(self):
        """The last node of a published workflow's latest run, once that has ended."""
        logs = self.console.get(f"{self.path}/workflow-app-logs")["data"]
        if not logs or (run := logs[0]["workflow_run"])["status"] == "running":
            return None
        ran = self.console.get(f"{self.path}/workflow-runs/{run['id']}/node-executions")["data"]
        return max(ran, key=lambda node: node["index"]) if len(ran) > 1 else None

    def preview(self, query, chat=None):
        body = {"query": query, "conversation_id": chat, "inputs": {}}
        path = f"{self.path}/advanced-chat/workflows/draft/run"
        return read_turn(self.console.request("POST", path, json=body, stream=True))


class Studio:
    """Makes apps, and deletes them when it is closed."""

    def __init__(self, console):
        self.console, self._made = console, []

    def adopt(self, app_id, kind=Flow):
        self._made.append(app := kind(self.console, app_id))
        return app

    def close(self):
        for app in self._made:
            self.console.delete(app.path)

    def blank(self, mode, kind=Flow):
        return self.adopt(self.console.post("apps", name="Acceptance", mode=mode)["id"], kind)

    def import_flow(self, path, over=None):
        """Returns the app and the import's status. `over` is an app whose draft it replaces."""
        given = {"yaml_content": package.text_of(path), "app_id": over and over.id}
        done = self.console.post("apps/imports", mode="yaml-content", **given)
        app = over or self.adopt(done["app_id"])
        return app, done["status"]

    def bot(self, path):
        return self.import_flow(path)[0].choose_models().publish()

    def agent_app(self, instructions, tools):
        """A classic Agent app, with each tool's settings as the editor fills them in."""
        app = self.blank("agent-chat", App)
        chosen = [
            {
                "enabled": True,
                "provider_type": "builtin",
                "provider_id": package.PROVIDER,
                "provider_name": package.PROVIDER,
                "tool_name": tool,
                "tool_label": tool,
                "tool_parameters": {
                    each["name"]: each.get("default", "")
                    for each in tool_declarations()[tool]["parameters"]
                },
            }
            for tool in tools
        ]
        self.console.post(
            f"{app.path}/model-config",
            pre_prompt=instructions,
            model=selector(ANSWERER) | {"name": ANSWERER},
            agent_mode={"enabled": True, "strategy": "function_call", "tools": chosen},
        )
        return app

    def workflow(self, start, tool, **values):
        """A workflow of the node `start` and one Tool node."""
        data = nodes.tool(tool, **values)
        data |= {"provider_id": package.PROVIDER, "provider_name": package.PROVIDER}
        steps = {"start": start | {"title": "Start"}, "tool": data | {"title": data["tool_label"]}}
        graph = {
            "nodes": [
                {"id": name, "type": "custom", "data": step, "position": {"x": 300 * n, "y": 200}}
                for n, (name, step) in enumerate(steps.items(), 1)
            ],
            "edges": [{"id": "edge", "source": "start", "target": "tool"}],
        }
        flow = self.blank("workflow")
        self.console.post(f"{flow.path}/workflows/draft", graph=graph, features={})
        return flow

    def run_tool(self, tool, upload=None, **values):
        """Runs an operator's workflow of one Tool node, and returns that node's result.

        `upload` is the (name, content) of a file, which `values` can bind as start.upload.
        """
        form = [{"variable": "upload", "label": "Upload", **_UPLOAD}] if upload else []
        path = f"{self.workflow(nodes.start(form), tool, **values).path}/workflows/draft"
        inputs = {"upload": _file(self.console.upload(*upload))} if upload else {}
        response = self.console.request("POST", f"{path}/run", json={"inputs": inputs}, stream=True)
        turn = read_turn(response)
        assert len(turn.nodes) == 2, turn.errors
        return turn.nodes[-1]

    def manage(self, app, user, action, **values):
        done = self.run_tool(
            "manage_memory", action=action, user_id=user, namespace=app.id, **values
        )
        assert not done["error"]
        return json.loads(done["outputs"]["data"])

    def stored(self, app, user):
        """All that is kept of a user, as text."""
        return json.dumps(self.manage(app, user, "export"), ensure_ascii=False)


_UPLOAD = {"type": "file", "allowed_file_types": ["custom"], "allowed_file_extensions": [".json"]}
