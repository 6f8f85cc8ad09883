"""Secrets that their shape gives away: vendors' keys, private keys, and passwords in URLs."""

import re
from collections.abc import Iterator

from ahocorasick_rs import AhoCorasick, MatchKind

from memory_ledger.language.passages import Span
from memory_ledger.language.secrets.values import PLACEHOLDER, is_random

# By the prefixes that start a key, the rest of it.
_VENDORS = {
    "sk- xai- pplx- nvapi- tvly- glpat- glrt- pypi- GOCSPX- xkeysib- xoxb- xoxp- xoxa- xoxs- xapp- "
    "sq0atp- sq0csp- PMAK- ATATT AIza sk_ rk_ whsec_ ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ hf_ gsk_ "
    "r8_ npm_ shpat_ shpss_ dop_v1_ ntn_ lin_api_ sbp_ sb_secret_ pcsk_ lsv2_ jina_ dckr_pat_ "
    "glsa_ figd_ sntrys_ AGE-SECRET-KEY-": r"[\w-]{16,}",
    "app- dataset-": r"[A-Za-z0-9]{24}\b",  # Dify's own
    "AKIA ASIA LTAI AKID": r"[A-Za-z0-9]{16,32}\b",
    "dapi key- fc-": r"[0-9a-f]{32}\b",
    "SG. ya29. hvs. 1//0": r"[\w-]{16,}(?:\.[\w-]+)*",
    "eyJ": r"[\w-]{8,2000}+(?:\.[\w-]{2,}+){1,4}",
}
_PREFIXED = {prefix: rest for prefixes, rest in _VENDORS.items() for prefix in prefixes.split()}
_BREAK = r"(?:\s|\\[rn])"
# By a mark to look for, a pattern that starts there. Its group is the secret.
_MARKED = {
    "-----BEGIN": (
        r"(-----BEGIN[ A-Z0-9]{0,20} PRIVATE KEY(?: BLOCK)?-----"
        rf"(?:{_BREAK}++(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{{0,80}})*+"
        rf"(?={_BREAK}*+[\w+/]{{12}})(?:(?:[\w+/=.…\s]|\\[rn])++-----END[ A-Z0-9]{{0,40}}-----"
        rf"|(?:{_BREAK}*+[\w+/=]{{12,}}+)++))"
    ),
    "://": r"://[^\s/:]{0,100}:(?!\d+[/?,])([^\s/]{1,200})@[\w\[]",
    "hooks.slack.com/": r"hooks\.slack\.com/\w+/\w+/\w+/(\w{20,})",
    "/api/webhooks/": r"/api/webhooks/\d+/([\w-]{40,})",
    ": Basic ": r": Basic (?![a-z]+\b|[A-Z][a-z]+\b)([A-Za-z0-9+/]{12,}={0,2})",
    "curl ": r"""curl [^\n]{0,200}?(?<= )(?:-u|--user) ?["']?[^\s:]{1,60}:([^\s"']{1,100})""",
    "mysql": r"""mysql\w{0,8} [^\n]{0,100}?(?<= )-p["']?([^\s"'`]{3,100})""",
    "IDENTIFIED BY": r"IDENTIFIED BY '([^'\n]{1,100})'",
    "sig=": r"(?<=[?&])sig=([\w%+/=]{30,})",
    ":AA": r"(?<=\d{8}):(AA[\w-]{30,})",  # Telegram
    "_live_": r"(?<!pk)_live_([A-Za-z0-9]{20,})",
}
_MARKS = [*_PREFIXED, *_MARKED]
_FINDER = AhoCorasick(_MARKS, MatchKind.LeftmostLongest)


def keys_in(text: str) -> Iterator[Span]:
    reached = 0
    for index, start, _ in _FINDER.find_matches_as_indexes(text):
        mark = _MARKS[index]
        shape = _MARKED.get(mark) or rf"(?<![\w-]){re.escape(mark)}({_PREFIXED[mark]})"
        if start < reached or not (match := re.compile(shape, re.ASCII).match(text, start)):
            continue
        reached = match.end(1)
        if mark in _PREFIXED and is_random(match[1]):
            yield match.span()
        elif mark == "-----BEGIN" or (mark in _MARKED and not PLACEHOLDER.search(match[1])):
            yield match.span(1)
