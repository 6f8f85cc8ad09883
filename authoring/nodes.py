"""The `data` of the nodes that only the shipped flows have. wiring/ has those of memory."""

from collections.abc import Mapping, Sequence

from authoring.declarations import AUTHOR, DECLARATIONS
from authoring.sources import SHAPES
from memory_ledger.wiring.nodes import Data, Tools, stable_id

tool = Tools(AUTHOR, DECLARATIONS)
PROVIDER_ID = tool.provider_id


def start(variables: Sequence[Data] = ()) -> Data:
    return {"type": "start", "variables": list(variables)}


def upload(extensions: Sequence[str]) -> Data:
    return SHAPES["upload"] | {"allowed_file_extensions": list(extensions)}


def if_else(cases: Mapping[str, Sequence[tuple[str, str, str]]]) -> Data:
    """By case id, conditions that must all hold: (variable, operator, value)."""
    listed = [
        {"id": case, "case_id": case, "logical_operator": "and"}
        | {"conditions": [_condition(case, *each) for each in conditions]}
        for case, conditions in cases.items()
    ]
    return {"type": "if-else", "cases": listed}


def _condition(case: str, variable: str, operator: str, value: str) -> Data:
    return {
        "id": stable_id(case, variable),
        "variable_selector": variable.split("."),
        "comparison_operator": operator,
        "value": value,
        "varType": "string",
    }


def assigner(**sources: str) -> Data:
    how = {"input_type": "variable", "operation": "over-write"}
    items = [
        {"variable_selector": ["conversation", name], **how, "value": source.split(".")}
        for name, source in sources.items()
    ]
    return {"type": "assigner", "version": "2", "items": items}
