import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

from ledger_cli.host.plugin import PluginHost
from tests.support.bot import Bot
from tests.support.models import ScriptedModels
from tests.support.postgres import INITDB, NOT_INSTALLED, temporary_postgres
from tests.support.storage import WatchedStorage
from tests.support.talk import new_chat

# mem0ai reads these when it is imported.
_MEM0_HOME = tempfile.TemporaryDirectory()
os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=_MEM0_HOME.name)
for _name in [n for n in os.environ if n.startswith(("OPENAI_", "MEMORY_LEDGER_", "MEM0_API"))]:
    del os.environ[_name]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_process():
    with PluginHost() as host:
        yield host


@pytest.fixture
def host(shared_process):
    """One plugin process serves every test, each with new storage, as one serves many workspaces."""
    shared_process.storage = WatchedStorage()
    shared_process.models = ScriptedModels()
    shared_process.credentials = {}
    return shared_process


@pytest.fixture
def bot(host):
    return Bot(host)


@pytest.fixture
def chat(host):
    return new_chat(host)


@pytest.fixture
def operator(host):
    """Calls the tools for the user and the app of `chat`."""
    return Bot(host, app="local")


@pytest.fixture(scope="session")
def postgres():
    if not (INITDB or os.environ.get("CI")):
        pytest.skip(NOT_INSTALLED)
    with temporary_postgres() as server:
        yield server


@pytest.fixture
def on_postgres(postgres):
    return {"storage": "postgres", "database_url": postgres.new_database()}
