"""`console`: the operators' pages, on this machine alone."""

import logging
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from ledger_cli import options, terminal
from ledger_cli.commands import demo
from ledger_cli.errors import Exit
from ledger_cli.options import Commands
from memory_ledger import InputError, Memory
from memory_ledger.console.gates import TokenGate
from memory_ledger.console.site import Site
from memory_ledger.plugin import recall_settings
from memory_ledger.plugin.settings import Settings

_LOOPBACK = "127.0.0.1"
_LAST_PORT = 65_535


def register(commands: Commands) -> None:
    parser = options.command(
        commands,
        "console",
        "see, correct, erase and back up memory in a browser",
        _console,
        "--demo",
    )
    parser.add_argument("--port", type=int, default=0, metavar="N", help="default: any free port")
    parser.add_argument("--demo", action="store_true", help="on the demo's chats, and no store")
    options.add_whole_store_options(parser)


def _console(args: Namespace) -> int:
    from werkzeug.serving import make_server  # the other commands need no web server

    from memory_ledger.console.app import serve

    if not 0 <= args.port <= _LAST_PORT:
        raise InputError("--port", f"must be from 0 to {_LAST_PORT}.")
    storage, credentials = (demo.played(), {}) if args.demo else options.store_of(args)
    settings, gate = Settings(credentials), TokenGate()
    settings.check()

    def open_memory(warn: Callable[[str], None]) -> Memory:
        return settings.memory(storage, "local", warn)

    logging.getLogger("werkzeug").setLevel(logging.WARNING)  # addresses hold the token, and ids
    server = make_server(
        _LOOPBACK, args.port, lambda *request: serve(site, *request), threaded=True
    )
    site = Site(
        gate,
        open_memory,
        partial(recall_settings.noted, storage, None),
        hosts={f"{_LOOPBACK}:{server.port}", f"localhost:{server.port}"},
        cookie=f"memory_ledger_session_{server.port}",  # browsers share cookies between ports
    )
    url = f"http://{_LOOPBACK}:{server.port}/?token={gate.token}"
    terminal.show(args, {"url": url}, f"Open {url}\nPress Ctrl+C to stop.")
    server.serve_forever()
    return Exit.OK
