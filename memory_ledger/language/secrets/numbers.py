"""Card numbers and national ids, known by their form and their check digits."""

import re
from collections.abc import Iterator
from importlib import import_module

from memory_ledger.language.passages import Span
from memory_ledger.language.secrets.words import only, words

# Every form below has such a stretch, and most texts have none.
_DIGITS = re.compile(r"[0-9](?:[0-9 .-]{6,}[0-9]|[0-9]{5,6}|[0-9][A-Z][0-9]{2}[A-Z][0-9]{3})")
_START, _END = r"(?<![\dA-Za-z_])(?<![\dA-Za-z]-|\d\.)", r"(?![\dA-Za-z_]|[.-][\dA-Za-z]{2})"
_ISSUER = r"(?=4|5[0-8]|2[2-7]|3[04-9]|6|8[12])"
_NO_GROUP_BEFORE = r"(?<!\b[\dA-Z]{2}\d\d )"  # as in an IBAN
_CARD = re.compile(
    rf"{_START}{_ISSUER}(?:\d{{16}}|3\d{{13,14}}|6\d{{16,18}}|{_NO_GROUP_BEFORE}\d{{4}}( ?[ .-] ?)"
    rf"(?:\d{{6}}\1\d{{4,5}}|\d{{4}}\1\d{{4}}\1\d{{3,4}})(?=(\1\d{{3}}{_END})?)){_END}"
)
_MONTH, _YEAR = r"(?:0?[1-9]|1[0-2])", r"(?:20)?[2-4]\d"
_EXPIRY = re.compile(
    rf"(?<![\d/.-])(?:{_MONTH} ?[/.-] ?{_YEAR}|{_YEAR} ?[年년/-] ?{_MONTH}[月월]?|{_MONTH}月/?{_YEAR}年"
    rf"|(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{{0,6}}\.? {_YEAR}"
    rf"|(?:0[1-9]|1[0-2])[2-4]\d)(?![\d月월]|[/.-]\d)"
)
_BARE_CODE = re.compile(r"[\s,|/;、，]{1,4}(\d{3,4})(?![\dA-Za-z円元]|[/.,-]\d| [A-Z][a-z])")
_CODE = re.compile(r"(?i)\W{1,4}(?:code|cid|コード|后三位|後三位)\D{0,5}(\d{3,4})(?![\dA-Z])")
_BIRTH = r"\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])"
# Forms that need no label, each with the modules of python-stdnum that check it.
_DISTINCT = {
    rf"[1-8]\d{{5}} ?(?:19|20){_BIRTH} ?\d{{3}}[\dXx]": "iso7064.mod_11_2",  # China
    rf"{_BIRTH} ?- ?[1-8]\d{{6}}": "",  # Korea, with no check digit since 2020
    r"\d{3}-\d\d-\d{4}": "us.ssn",
    r"\d{3}\.\d{3}\.\d{3}-\d\d": "br.cpf",
    r"[XYZ\d]-?\d{7}-?[A-Z]": "es.dni es.nie",
    r"[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]": "it.codicefiscale",
    r"[A-Z]{4}\d{6}[HM][A-Z]{5}[A-Z\d]\d": "mx.curp",
    r"[12] \d\d \d\d \d\d \d{3} \d{3} \d\d": "fr.nir",
    r"\d-\d{4}-\d{5}-\d\d-\d": "th.pin",
    r"[A-Z]{2} \d\d \d\d \d\d [A-D]|[A-Z]{1,2}\d{6}\([\dA]\)": "",  # Britain, Hong Kong
}
# Forms that other numbers share, so that a label must stand near.
_COMMON = {
    r"\d{4}[ -]?\d{4}[ -]?\d{4}": "jp.in_ in_.aadhaar",
    r"\d{3}[ -]?\d{2,3}[ -]?\d{3,4}": "us.ssn ca.sin nl.bsn",
    r"\d{11,16}": "br.cpf tr.tckimlik de.idnr kr.rrn th.pin fr.nir id.nik",
    r"[A-Z][12]\d{8}": "",  # Taiwan
}
_FORMS = list((_DISTINCT | _COMMON).items())
_ID = re.compile(f"{_START}(?:{'|'.join(f'({form})' for form, _ in _FORMS)}){_END}")


def numbers_in(text: str) -> Iterator[Span]:
    for digits in _DIGITS.finditer(text):
        for card in _CARD.finditer(text, digits.start(), digits.end() + 3):
            yield from _card(text, card)
        for number in _ID.finditer(text, max(digits.start() - 6, 0), digits.end() + 12):
            if number.start() < digits.end() and _is_id(text, number):
                yield number.span()


def _card(text: str, card: re.Match[str]) -> Iterator[Span]:
    """With its expiry and its security code. A fifth group is the code, or part of the number."""
    start, before = card.start(), _before(text, card)
    ends = [
        end for end in (card.end(), card.end(2)) if end > 0 and _passes("luhn", text[start:end])
    ]
    is_vouched_for = words("card").search(before) or not (card[0].isdigit() or before[-1:] == "/")
    if not ends or _is_other(before, bool(is_vouched_for)) or re.search(r"\w/$", before):
        return
    yield start, (end := ends[0])
    if (code := _BARE_CODE.match(text, end)) and len(code[1]) == 3:
        yield code.span(1)
        end = code.end()
    for expiry in _EXPIRY.finditer(text, max(start - 60, 0), end + 120):
        follows = expiry.start() >= end and not re.search(r"\w", text[end : expiry.start()])
        if follows or words("expiry").search(_before(text, expiry)[-24:]):
            yield expiry.span()
            if code := _BARE_CODE.match(text, expiry.end()) or _CODE.match(text, expiry.end()):
                yield code.span(1)


def _is_id(text: str, number: re.Match[str]) -> bool:
    form, checks = _FORMS[(number.lastindex or 0) - 1]
    around = text[max(number.start() - 50, 0) : number.end() + 20]
    is_labelled = bool(words("number").search(around.lower())) or "My Number" in around
    if (form in _COMMON and not is_labelled) or _is_other(_before(text, number), is_labelled):
        return False
    return not checks or any(_passes(check, number[0]) for check in checks.split())


def _before(text: str, match: re.Match[str]) -> str:
    return text[max(match.start() - 50, 0) : match.start()].lower()


def _is_other(before: str, is_vouched_for: bool) -> bool:
    """Whether its clause makes the number an order's, a parcel's or the like."""
    clause = re.split(r"[\d,，、。\n]|(?<!n[or])\. ", before)[-1]
    *said, rest = words("other").split(clause)
    is_named = only(rest, "link", "filler") and not words("preposition").search(rest)
    return bool(said) and (is_named or not is_vouched_for)


def _passes(check: str, number: str) -> bool:
    return bool(import_module(f"stdnum.{check}").is_valid(re.sub("[ .-]", "", number).upper()))
