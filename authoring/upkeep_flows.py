"""Flows that look after memory, with nobody chatting."""

from authoring import nodes
from authoring.canvas import Flow


def erase_on_schedule() -> Flow:
    flow = Flow("erase-on-schedule", "🧹", mode="workflow")
    flow.then("schedule", nodes.schedule("0 3 * * *"), note=flow.name)
    flow.then("erase", nodes.tool("manage_memory", action="erase_due", user_id=""))
    return flow
