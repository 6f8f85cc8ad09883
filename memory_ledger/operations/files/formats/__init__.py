"""JSON formats of chat histories. To add one, add a module here with two functions:

`claims(sample)` says whether the file's first object has this format's shape, and
`read(sample, number)` turns each object into a `History`.
"""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType


def reader_of(sample: object) -> ModuleType | None:
    readers = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return next((r for r in readers if isinstance(sample, dict) and r.claims(sample)), None)
