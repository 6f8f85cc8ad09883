"""Finds card numbers, national ids, passwords and keys in a text, and masks them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import regex

from memory_ledger.base.errors import InputError

MASK = "[secret]"
PATTERN_SECONDS = 1.0
SHAPES = re.compile(
    r"(?i:password is |password=|パスワードは|密码是)([!-~]*\d[!-~]*(?<![.,]))|\b(sk-[\w-]{20,})"
    r"|(?<!\d)([3-6３-６](?:[ -]?\d){14,15})(?!\d)"
)


@dataclass(frozen=True)
class Secrets:
    enabled: bool = True
    patterns: tuple[str, ...] = ()
    known: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        for pattern in self.patterns:
            try:
                regex.compile(pattern)
            except regex.error as error:
                raise InputError("secret_patterns", f"{pattern} is not valid: {error}.") from error

    def found(self, text: str) -> set[str]:
        return {value for value in self._values(text) if value and value not in MASK}

    def mask(self, text: str) -> str:
        for value in sorted(self.found(text), key=len, reverse=True):
            text = re.sub(_alone(value), MASK, text)
        return text

    def knowing(self, values: Iterable[str]) -> "Secrets":
        return replace(self, known=self.known | ({value.strip() for value in values} - {"", MASK}))

    def _values(self, text: str) -> Iterator[str]:
        for pattern in self.patterns:
            for match in regex.finditer(pattern, text, timeout=PATTERN_SECONDS):
                yield match[1 if match.re.groups else 0]
        if self.enabled:
            yield from (value for value in self.known if re.search(_alone(value), text))
            for shape in SHAPES.finditer(text):
                from stdnum import luhn

                if not shape[3] or luhn.is_valid(
                    "".join(str(int(d)) for d in shape[3] if d.isdigit())
                ):
                    yield shape[1] or shape[2] or shape[3]


def _alone(value: str) -> str:
    return rf"(?<![0-9A-Za-z]){re.escape(value)}(?![0-9A-Za-z])"
