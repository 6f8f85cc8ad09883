"""Checks what a program passes in. A number that was stored as an id would spoil every later read."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import wraps
from inspect import Parameter, isfunction, signature
from typing import Any
from uuid import UUID

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message

_CHECKED = {hint: kind for kind in (str, int, datetime) for hint in (kind, kind | None)}


def with_checked_arguments[C: type](cls: C) -> C:
    """Those that its public methods declare as a text, a whole number or a time."""
    for name, method in list(vars(cls).items()):
        if isfunction(method) and not name.startswith("_"):
            setattr(cls, name, _checking(method))
    return cls


def check_limit(parameter: str, number: object, high: int = 10**9) -> None:
    """A -1 that was meant as no limit would erase everything."""
    if number is not None and not (isinstance(number, int) and 0 <= number <= high):
        raise InputError(parameter, Message("api.not_a_limit", high=high, given=number))


def listed(texts: Iterable[str]) -> tuple[str, ...]:
    """One text is not a list of its letters."""
    return (texts,) if isinstance(texts, str) and texts else tuple(texts)


def _checking(method: Callable[..., Any]) -> Callable[..., Any]:
    declared = signature(method)

    @wraps(method)
    def call(*args: Any, **keywords: Any) -> Any:
        bound = declared.bind(*args, **keywords)
        for name, value in bound.arguments.items():
            bound.arguments[name] = _checked(declared.parameters[name], value)
        return method(*bound.args, **bound.kwargs)

    return call


def _checked(parameter: Parameter, value: Any) -> Any:
    kind = _CHECKED.get(parameter.annotation)
    if kind is int and parameter.default is not Parameter.empty:
        check_limit(parameter.name, value)
    if not kind or isinstance(value, kind):
        return value
    if value is None and parameter.default is not Parameter.empty:
        return parameter.default
    if kind is str and type(value) in (int, UUID):
        return str(value)
    types = {"wanted": kind.__name__, "given": type(value).__name__}
    raise InputError(parameter.name, Message("api.wrong_type", **types))
