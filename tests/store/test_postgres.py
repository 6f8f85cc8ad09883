from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count

import psycopg
import pytest

from ledger_cli.errors import ToolError
from memory_ledger.plugin.settings import Settings
from memory_ledger.store.backends.migrations import MIGRATIONS, migrate
from memory_ledger.store.cache import JournalCache
from tests.support.bot import Bot
from tests.support.models import EMBED
from tests.support.postgres import PASSWORD, firewall, free_port, query, stored_bytes
from tests.support.released import load_postgres
from tests.support.storage import WatchedStorage


def test_memory_follows_its_users_from_difys_storage(bot, on_postgres):
    bot.turn(
        "t1", "I'm a nurse and my beagle is Rex", {"user_role": "nurse", "facts": ["Is a nurse"]}
    )
    bot.say("Hide this", **EMBED)
    bot.call("forget", query="hide", mode="hide")
    bot.but(user="dormant").say("Still asleep")
    export = bot.export()
    bot.host.models.embedded.clear()
    bot.host.authorize(on_postgres)
    assert bot.export() == export
    assert bot.found("puppy", **EMBED)
    assert bot.host.models.embedded == [["puppy"]]
    assert bot.manage("sweep")["users"] == 2
    assert b"Still asleep" in stored_bytes(on_postgres["database_url"])
    bot.host.storage.go_down()
    assert bot.export() == export
    assert bot.found("beagle")
    assert "storage failed" in bot.but(user="unknown").refused("recall", query="x")


def test_a_late_write_to_the_old_store_follows_too_and_an_erasure_reaches_both(bot, on_postgres):
    for credentials, text in (({}, "one Zolpiquin"), (on_postgres, "two"), ({}, "three")):
        bot.host.credentials = credentials
        bot.say(text)
        bot.merge({"preferences": f"likes {text}"})
    bot.host.credentials = on_postgres
    assert bot.texts() == ["one Zolpiquin", "two", "three"]
    assert bot.profile() == {"preferences": "likes one Zolpiquin; likes two; likes three"}
    bot.call("forget", query="Zolpiquin")
    assert bot.texts() == ["two", "three"]
    assert b"Zolpiquin" not in bot.host.storage.decoded() + stored_bytes(
        on_postgres["database_url"]
    )


def test_it_reconnects_after_a_restart_and_reports_an_outage(bot, postgres, on_postgres):
    bot.host.authorize(on_postgres)
    bot.say("before")
    postgres.control("restart")
    bot.say("after")
    postgres.control("stop")
    try:
        assert "PostgreSQL failed" in bot.refused("recall", query="before")
    finally:
        postgres.control("start")
    assert bot.texts() == ["before", "after"]


def test_a_connection_that_was_dropped_silently_is_replaced(bot, postgres, on_postgres):
    with firewall(postgres.port) as (port, open_connections):
        url = on_postgres["database_url"].replace(f":{postgres.port}/", f":{port}/")
        bot.host.authorize(on_postgres | {"database_url": url})
        bot.say("My kayak is red")
        open_connections.clear()
        with ThreadPoolExecutor(10) as pool:
            strangers = pool.map(lambda n: bot.but(user=f"user-{n}").found("kayak"), range(9))
            assert bot.found("kayak") == ["My kayak is red"]
            assert not any(strangers)


def test_a_url_written_for_prisma_works(bot, on_postgres):
    url = on_postgres["database_url"] + "?pgbouncer=true&sslmode=require&connection_limit=1"
    bot.host.authorize(on_postgres | {"database_url": url})
    bot.say("Hello")
    assert b"Hello" in stored_bytes(on_postgres["database_url"])


def test_a_blocked_query_does_not_stall_other_requests(bot, on_postgres):
    url = on_postgres["database_url"]
    bot.host.authorize(on_postgres)
    bot.say("first")
    with ThreadPoolExecutor(1) as pool, psycopg.connect(url) as blocker:
        blocker.execute("LOCK memory_ledger_heads IN EXCLUSIVE MODE")
        waiting = pool.submit(bot.say, "second")
        while not query(url, "SELECT 1 FROM pg_locks WHERE NOT granted"):
            assert not waiting.done()
        assert bot.but(user="ravi").found("anything") == []
        assert not waiting.done()
    assert waiting.result()["saved"] == 1


def test_migrations_are_safe_when_many_start_together(on_postgres):
    def start(_):
        with psycopg.connect(on_postgres["database_url"], autocommit=True) as connection:
            migrate(connection)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(start, range(8)))
    assert query(on_postgres["database_url"], "SELECT count(*) FROM memory_ledger_migrations") == [
        (len(MIGRATIONS),)
    ]


def test_newer_tables_are_refused(host, on_postgres):
    host.authorize(on_postgres)
    query(on_postgres["database_url"], "INSERT INTO memory_ledger_migrations VALUES (99)")
    with pytest.raises(ToolError, match="newer format"):
        host.authorize(on_postgres)


@pytest.mark.parametrize(("mode", "encrypted"), [("require", True), ("disable", False)])
def test_tls_is_set_in_the_url(host, on_postgres, mode, encrypted):
    url = on_postgres["database_url"]
    host.authorize(on_postgres | {"database_url": f"{url}?sslmode={mode}&application_name={mode}"})
    Bot(host).say("Hello")
    connections = (
        "SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) "
        f"WHERE application_name = '{mode}'"
    )
    assert set(query(url, connections)) == {(encrypted,)}


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda url, port: "", "“PostgreSQL URL”: is empty"),
        (lambda url, port: url.replace("postgresql:", "mysql:"), "not a PostgreSQL URL"),
        (lambda url, port: url.replace(PASSWORD, f"a@{PASSWORD}"), "percent-encoded"),
        (lambda url, port: url.replace(PASSWORD, f"a/{PASSWORD}"), "percent-encoded"),
        (lambda url, port: url.replace(PASSWORD, f"%zz{PASSWORD}"), "percent-encoded"),
        (lambda url, port: url.replace(PASSWORD, f"{PASSWORD}x"), "password authentication failed"),
        (lambda url, port: url.replace(PASSWORD, f"%zz?{PASSWORD}=b"), "percent-encoded"),
        (lambda url, port: url + "?sslmode=require&schema=bot", "the option 'schema'"),
        (lambda url, port: url + "_missing", "does not exist"),
        (lambda url, port: url.replace(f":{port}/", f":{free_port()}/"), "Connection refused"),
    ],
)
def test_saving_credentials_names_the_fault_but_not_the_password(
    host, postgres, on_postgres, spoil, complaint
):
    with pytest.raises(ToolError, match=complaint) as caught:
        host.authorize(
            on_postgres | {"database_url": spoil(on_postgres["database_url"], postgres.port)}
        )
    assert PASSWORD not in str(caught.value) + str(caught.value.__notes__)


@pytest.mark.parametrize("target", [{"query": "giraffe"}, {"everything": True}])
def test_a_recall_that_stalls_while_copying_brings_nothing_erased_back(on_postgres, target):
    def process(storage):
        memory = Settings(on_postgres).memory(storage, "app", print)
        own = [
            replace(s.journals, cache=JournalCache()) for s in (memory._store, memory._store.former)
        ]
        former = replace(memory._store.former, journals=own[1])
        return replace(memory, _store=replace(memory._store, journals=own[0], former=former))

    storage = WatchedStorage()
    for slow in range(8):
        user, calls = f"user-{slow}", count()
        for word in ("giraffe", "kept"):
            Settings({}).memory(storage, "app", print).user(user).remember(f"A {word}")

        def stall(operation, key, proceed, slow=slow, user=user, calls=calls):
            answer = proceed()
            if next(calls) == slow:
                storage.come_back()
                assert process(storage).user(user).forget(**target).forgotten
            return answer

        storage.hook = stall
        process(storage).user(user).recall("giraffe")
        if next(calls) > slow:
            assert "giraffe" not in process(storage).user(user).export()
        storage.come_back()


@pytest.fixture
def supabase(on_postgres):
    """Logins by name, in a database where new tables are granted as Supabase grants them."""
    admin = on_postgres["database_url"]
    for role in ("anon", "authenticated", "staff", "maker", "granted", "authenticator"):
        if not query(admin, f"SELECT 1 FROM pg_roles WHERE rolname = '{role}'"):
            can_log_in = role in ("maker", "granted", "authenticator")
            query(admin, f"CREATE ROLE {role} {'LOGIN' * can_log_in} PASSWORD '{PASSWORD}'")
    query(
        admin,
        "ALTER ROLE authenticator NOINHERIT; GRANT anon, authenticated TO authenticator; "
        "GRANT staff TO granted; GRANT CREATE ON SCHEMA public TO maker; "
        "ALTER DEFAULT PRIVILEGES FOR ROLE maker GRANT ALL ON TABLES TO anon, authenticated, staff",
    )

    def login(role, acting_as=""):
        url = admin.replace("//ledger:", f"//{role}:")
        return f"{url}?options=-crole%3D{acting_as}" if acting_as else url

    return login


def connect(bot, url):
    bot.host.authorize({"storage": "postgres", "database_url": url})
    return bot.but(app="shop")


def rows_seen(url):
    tables = ("heads", "pages", "migrations")
    return sum(len(query(url, f"SELECT 1 FROM memory_ledger_{table}")) for table in tables)


@pytest.mark.parametrize("is_upgrade", [False, True])
def test_the_public_roles_see_no_row_and_the_owner_and_a_granted_role_see_all(
    bot, supabase, is_upgrade
):
    visitors = [supabase("authenticator", role) for role in ("anon", "authenticated")]
    if is_upgrade:
        load_postgres(supabase("maker"), 2)
        assert all(map(rows_seen, visitors))
    before = connect(bot, supabase("maker")).texts()
    assert bool(before) == is_upgrade
    for role in ("granted", "maker"):
        assert connect(bot, supabase(role)).say(f"By {role}")["warnings"] == []
    assert connect(bot, supabase("granted")).texts() == [*before, "By granted", "By maker"]
    for visitor in visitors:
        assert not rows_seen(visitor)
        assert not query(visitor, "DELETE FROM memory_ledger_heads RETURNING name")
        with pytest.raises(psycopg.Error, match="row-level security"):
            query(visitor, "INSERT INTO memory_ledger_migrations VALUES (99)")


def test_a_role_that_cannot_close_public_tables_is_told_the_remedy(bot, supabase):
    load_postgres(supabase("maker"), 2)
    bot.host.credentials = {"storage": "postgres", "database_url": supabase("granted")}
    assert "Connect once as the tables' owner" in bot.but(app="shop").refused("recall", query="x")
    connect(bot, supabase("maker"))
    assert connect(bot, supabase("granted")).found("beagle")


def test_a_granted_role_goes_on_where_no_public_role_has_rights(bot, supabase):
    load_postgres(supabase("maker"), 2)
    query(supabase("maker"), "REVOKE ALL ON ALL TABLES IN SCHEMA public FROM anon, authenticated")
    mina = connect(bot, supabase("granted"))
    assert mina.say("Still writable")["saved"] == 1
    assert mina.found("beagle")


def test_a_role_that_the_policy_shuts_out_is_told_the_remedy(bot, supabase):
    connect(bot, supabase("maker")).say("I like tea")
    with pytest.raises(ToolError, match=r"CREATE POLICY plugin ON \w+ TO staff USING \(true\)"):
        connect(bot, supabase("granted", "staff"))
    for table in ("migrations", "heads", "pages"):
        with pytest.raises(ToolError, match="hides the rows"):
            connect(bot, supabase("granted", "staff"))
        policy = f"CREATE POLICY plugin ON memory_ledger_{table} TO staff USING (true)"
        query(supabase("maker"), policy)
    assert connect(bot, supabase("granted", "staff")).texts() == ["I like tea"]


@pytest.mark.parametrize("table", ["heads", "pages"])
def test_rows_hidden_while_it_runs_are_an_error_and_no_empty_memory(bot, supabase, table):
    load_postgres(supabase("maker"), 2)
    connect(bot, supabase("maker"))
    mina = connect(bot, supabase("granted"))
    query(supabase("maker"), f"DROP POLICY memory_ledger_logins ON memory_ledger_{table}")
    assert f"hides the rows of memory_ledger_{table}" in mina.refused("recall", query="beagle")
