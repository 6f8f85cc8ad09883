"""The flows that measure the memory tax. They have no LLM node, so they run with no model at all."""

from collections.abc import Callable
from typing import Any

from authoring import nodes
from authoring.canvas import Data, Flow
from authoring.nodes import Var, ref, tool

_PASTED_CHARS = 1_000_000
_EXTENSIONS = [".csv", ".tsv", ".txt", ".json", ".jsonl", ".xlsx", ".gz"]


def _form(flow: Flow, *names: str) -> tuple[list[Data], dict[str, Any]]:
    """An upload and a box to paste into for each name, and the tool parameters bound to them."""
    upload = {
        "type": "file",
        "allowed_file_types": ["custom"],
        "allowed_file_extensions": _EXTENSIONS,
        "allowed_file_upload_methods": ["local_file"],
    }
    pasted = {"type": "paragraph", "max_length": _PASTED_CHARS}
    fields = [
        {
            "variable": variable,
            "label": flow.text("inputs", variable),
            "required": False,
            "options": [],
            **shape,
        }
        for name in names
        for variable, shape in ((f"{name}_file", upload), (name, pasted))
    ]
    # The editor blanks a text parameter that is bound as a whole variable, so those are templates.
    bind: dict[str, Callable[[str], str]] = {"file": Var, "paragraph": ref}
    return fields, {f["variable"]: bind[f["type"]](f"start.{f['variable']}") for f in fields}


def _shown(*variables: str) -> Data:
    return nodes.answer("\n\n".join(map(ref, variables)) + "\n\n")


def tax_evaluation(language: str = "en") -> Flow:
    flow = Flow("tax-evaluation", "⚖️", language, environment={"arms": "raw, both"})
    fields, bound = _form(flow, "history", "questions", "previous")
    trial = {**bound, "arms": ref("env.arms"), "language": language}
    flow.then("start", nodes.start(fields), note=flow.name)
    flow.then("plan", tool("run_trial", **trial, dry_run=True), note="plan")
    flow.then("show_plan", _shown("plan.summary"))
    only_plan = [("sys.query", "is", flow.text("flows", flow.name)["suggested"][1])]
    flow.then("plan_only", nodes.if_else({"true": only_plan}))
    flow.then("trial", tool("run_trial", **trial), after={"plan_only": ["false"]}, note="trial")
    flow.then("finished", nodes.if_else({"true": [("trial.status", "is", "complete")]}))
    flow.then(
        "score",
        tool("score_tax", rows=ref("trial.rows"), language=language),
        after={"finished": ["true"]},
    )
    flow.then("report", _shown("score.report", "trial.audit", "score.files", "trial.files"))
    flow.then(
        "unfinished",
        _shown("trial.text", "trial.files"),
        after={"finished": ["false"]},
        at=(6, 1),
    )
    return flow


def score_results() -> Flow:
    flow = Flow("score-results", "🧮")
    fields, bound = _form(flow, "baseline", "candidate")
    flow.then("start", nodes.start(fields), note=flow.name)
    flow.then("score", tool("score_tax", **bound), note="score")
    flow.then("report", _shown("score.text", "score.files"))
    return flow
