"""Writes the fixtures of one release into a folder. Run it from a checkout of that release:

PYTHONPATH=. python THIS_FILE FOLDER
"""

import gzip
import json
import sys
from pathlib import Path

from ledger_cli.host.plugin import PluginHost
from memory_ledger import Memory
from memory_ledger.store.backends.sqlite import SqliteStorage
from tests.support.bot import Bot
from tests.support.models import EMBED, ScriptedModels
from tests.support.postgres import query, temporary_postgres

OWNERS = ("shop/mina", "shop/ravi", "clinic/mina", "bank/mina")


def chat(host):
    """Returns each user's export."""
    mina = Bot(host, app="shop")
    said = "I'm Mina, a nurse, and I take Zolpiquin"
    profile = {"user_name": "Mina", "user_role": "nurse", "preferences": "takes Zolpiquin"}
    mina.turn("t1", said, profile | {"facts": ["Takes Zolpiquin"]})
    changes = {"user_role": "midwife", "preferences": "likes 緑茶"}
    mina.turn("t2", "I am a midwife now, and I like 緑茶", changes)
    mina.say("My beagle is called Rex 🐶", "A fine name.", turn_id="t3")
    mina.say("Parcel after parcel arrives. " * 2400)  # long enough to become a page
    mina.say("My locker code is Quillfeather", **EMBED)
    mina.call("forget", query="Quillfeather", mode="hide")
    mina.say("My old alias was Thornwick")
    mina.call("forget", query="Thornwick")
    mina.say("The kiln is free on Fridays", shared_memory="studio")
    mina.say("I cycle to work", **EMBED)
    mina.but(user="ravi").say("I keep bees")
    mina.but(user="ravi").say("The glaze is in the blue cupboard", shared_memory="studio")
    mina.but(user="gone").say("Erase me soon")
    mina.but(user="gone").call("forget", everything=True)
    mina.but(app="clinic").say("My appointment is on Tuesday", facts=["Has an appointment"])
    bank = mina.but(app="bank")
    bank.say("Pay with 4111 1111 1111 1111 please", "I will use 4111 1111 1111 1111.")
    bank.say("My password is Tr0ub4dor&3x", facts=["Password is Tr0ub4dor&3x"])
    bank.say("My branch is Elmsworth")
    asked = {"user_message": "Please forget Elmsworth", "turn_id": "t9", "forget_grace_days": 30}
    assert bank.merge({"forget": ["Elmsworth"]}, **asked)["hidden"]
    users = {name: name.split("/") for name in OWNERS}
    return {name: mina.but(app=a, user=u).manage("export") for name, (a, u) in users.items()}


def save(path, content):
    path.write_bytes(gzip.compress(json.dumps(content, ensure_ascii=False).encode(), mtime=0))


def main(folder):
    file = SqliteStorage(folder / "memory.db")
    with PluginHost(file, ScriptedModels()) as host:
        exports = chat(host)
    values = {key: value.hex() for key, value in file.dump().items()}
    file.close()
    save(folder / "dify.json.gz", {"values": values, "exports": exports})
    with Memory.open(folder / "memory.db") as memory:
        memory.backup(folder / "memory.backup")
    with temporary_postgres() as server, PluginHost(SqliteStorage(), ScriptedModels()) as host:
        host.authorize({"storage": "postgres", "database_url": (url := server.new_database())})
        stored = {"exports": chat(host)}
        for table in ("heads", "pages"):
            rows = query(url, f"SELECT * FROM memory_ledger_{table}")
            stored[table] = [(name, key, content.hex()) for name, key, content in rows]
    save(folder / "postgres.json.gz", stored)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
