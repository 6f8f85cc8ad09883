"""Every texts.yaml, and the keys that the code asks of them."""

import re
import string
from pathlib import Path

import pytest
import yaml

import memory_ledger
from memory_ledger.base.messages import LANGUAGES, texts_of

PACKAGE = Path(memory_ledger.__file__).parent
FOLDERS = sorted({path.relative_to(PACKAGE).parts[0] for path in PACKAGE.rglob("texts.yaml")})


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_text_is_in_each_language_with_the_same_values(folder):
    for key, versions in texts_of(folder).items():
        named = [{part[1] for part in string.Formatter().parse(text)} - {None} for text in versions]
        assert named == named[:1] * len(LANGUAGES), key


@pytest.mark.parametrize("folder", FOLDERS)
def test_no_key_hides_another(folder):
    documents = (yaml.compose(path.read_bytes()) for path in (PACKAGE / folder).rglob("texts.yaml"))
    keys = [key.value for document in documents for key, _ in document.value]
    assert sorted(keys) == sorted(texts_of(folder))


def test_every_message_has_a_text():
    source = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    source = re.sub(r'""".*?"""', "", source, flags=re.DOTALL)
    used = re.findall(r'Message\(\s*"(\w+)\.([\w.]+)"', source)
    assert [(folder, key) for folder, key in used if key not in texts_of(folder)] == []
