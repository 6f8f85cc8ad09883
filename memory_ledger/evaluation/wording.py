"""The wording of trials and reports."""

from memory_ledger.base.messages import Wording


class ReportWording(Wording):
    """Calls a field by its label in the flows' forms. A text `key@variant` stands in for `key`."""

    def __init__(self, language: str = "en", variant: str = "") -> None:
        super().__init__(
            language, lambda name: self.get(f"field_{name.removesuffix('_file')}", ""), "evaluation"
        )
        self.variant = variant

    def __call__(self, key: str, /, **values: object) -> str:
        varied = f"{key}@{self.variant}"
        return super().__call__(varied if varied in self else key, **values)
