"""Finds the dates, numbers and names in a sentence, by their form alone."""

import re

from memory_ledger.language import pack
from memory_ledger.language.terms import KATAKANA

DETAIL = re.compile(
    rf"(?P<date>\d{{4}}[-/]\d\d?[-/]\d\d?|{pack.alternatives('written_date')})"
    r"|(?P<number>(?:[A-Z]+-?)?\d+(?:[.,:-]\d+)*)"
    rf"|(?P<name>(?<=[\w,] )[A-Z][a-z]+(?: [A-Z][a-z]+)*|[{KATAKANA}]{{3,}}"
    rf"|{pack.alternatives('written_name')})"
)
"""For NFKC text. The group that matched names the kind of detail."""
