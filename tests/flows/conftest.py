import pytest

from tests.support.bot import Bot
from tests.support.talk import new_chat


@pytest.fixture
def chat(host):
    return new_chat(host)


@pytest.fixture
def operator(host):
    return Bot(host, app="local")
