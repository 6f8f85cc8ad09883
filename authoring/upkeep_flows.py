"""Flows for the builder: they set memory up, and look after it."""

from authoring import nodes
from authoring.canvas import Flow
from authoring.sources import SHAPES
from memory_ledger.wiring.nodes import Var, answer, ref


def erase_on_schedule() -> Flow:
    flow = Flow("erase-on-schedule", "🧹", mode="workflow")
    flow.then("schedule", SHAPES["nightly"], note=flow.name)
    flow.then("erase", nodes.tool("manage_memory", action="erase_due", user_id=""))
    return flow


def add_memory(language: str) -> Flow:
    flow = Flow("add-memory", "🔌", language)
    fields = {
        "dsl_file": nodes.upload([".yml", ".yaml"]) | {"required": True},
        "manager": {"type": "checkbox", "required": False, "default": True},
    }
    form = [
        {"variable": name, "label": flow.text("inputs", name), "options": [], **field}
        for name, field in fields.items()
    ]
    flow.then("start", nodes.start(form), note=flow.name)
    bound = {name: Var(f"start.{name}") for name in fields}
    adding = nodes.tool("add_memory", **bound, language=language)
    flow.then("add", adding, note="add")
    flow.then("result", answer(f"{ref('add.report')}\n\n{ref('add.files')}"))
    return flow
