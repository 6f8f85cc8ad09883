"""What a value looks like, whatever stands round it."""

import re

PLACEHOLDER = re.compile(
    r"""(?xi)
      ^(?: \$[{(] | (?-i:\$[A-Z_]+\d?$|\$[a-z_]+$|\$[a-z]+[A-Z][a-z]+$) | %\(|%\w+%$ | [{<\[] | \#\{ )
    | ^[*•●x._?#-]+$ | \*{3} | x{5} | \.{3} | … | \uffef | ここに | あなたの | 你的 | 您的
    | ^(?:your|insert|replace|enter|put)[a-z_ -]*$ | (?:^|[_-])your[_-] | [_ -]here$ | placeholder
    | ^(?:change.?me|redacted|todo)$ | ^(?:password|passwd|token|secret)[_-][a-z_-]+$
    | ^[a-z_ -]*(?:pass(?:word|wd|phrase)?|pwd?|secret|token|[_-]key|apikey)$
    """
)
CODE = re.compile(
    r"""(?x)
      [$@]?[A-Za-z_][\w.:>-]*[(\[] | [A-Za-z_]{3,}=(?:[A-Za-z_.]*$|[{\[(])   # a call, an argument
    | [A-Za-z_]+(?:(?:\.|->|::|\?\.)[A-Za-z_]+)+!?$ | (?:self|this|os|process|config|args)\.
    | [A-Z]+(?:_[A-Z0-9]+)+$ | [a-z]+(?:_[a-z]+)+$
    """
)
NAME = re.compile(
    r"""(?xi)
      (?:https?:|www\.|[/~]|\./|--) | [\w.+-]+@[a-z][\w-]*(?:\.[\w-]+)*\.[a-z]{2,}$
    | .*\.(?:com|org|net|io|jp|cn|txt|json|ya?ml|py|js|php|html|env|pem|pdf|zip|xlsx?|csv)(?:$|/)
    | \d{1,4}(?:[-/.:]\d{1,2}){1,2}(?:[-/.]\d{4})?(?:t[\d:.]+z?)?$ | \d\d?/\d{4}$
    | \d[\d+~-]{0,4}(?:char|digit|bit|byte|letter|word|day|month|year|step|factor|stellig|min|hour)
    | (?:sha|md|aes|rsa|argon|pbkdf|wpa|oauth|base|utf|fido|tls|iso|rfc|hs|rs|ed|windows|ios|iphone|error)
      -?\d[\d.-]*(?:id|[a-z])?(?:-[a-z]+\d*)*$
    | \$\d[\d.,$-]*(?:/[a-z]+)?$ | 1password | v\d+\.\d | \$(?:2[aby]|argon2\w*|\d)\$
    """
)
"""An address, a file, a date, a measure or a standard: what talk of passwords often names."""
MIXED = re.compile(r"(?=.*[^\W\d_]).*(?:\d|[!*+=?~][^*!?]|[@#$%^&])")
"""Letters with digits or symbols, as no word has."""
STRONG = re.compile(r"(?=.*[A-Za-z]{2})(?=.*\d)(?=.*[!@#$%^&*])\S{8}")
"""Letters, digits and symbols, as little but a password has."""


def is_random(value: str) -> bool:
    """Whether some stretch of it is too jumbled for words and a version number."""
    return not PLACEHOLDER.search(value[:200]) and any(
        (len(part) >= 8 and not part.isalpha() and not part.isdigit())
        or len(re.findall("[a-z][A-Z]", part)) * 5 > len(part) >= 12
        for part in re.findall("[A-Za-z0-9]+", value)
    )
