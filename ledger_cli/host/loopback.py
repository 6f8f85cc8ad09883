"""A web server that only this machine can reach."""

import logging
import socket
from wsgiref.types import WSGIApplication

from werkzeug.serving import BaseWSGIServer, make_server

from ledger_cli.errors import HostError
from memory_ledger.base.messages import Message

ADDRESS = "127.0.0.1"


def server_for(application: WSGIApplication, port: int = 0) -> BaseWSGIServer:
    logging.getLogger("werkzeug").setLevel(logging.WARNING)  # addresses hold tokens, and ids
    try:  # left to bind it, werkzeug would print its own English and exit
        with socket.create_server((ADDRESS, port)) as bound:
            return make_server(ADDRESS, port, application, threaded=True, fd=bound.fileno())
    except OSError as error:
        raise HostError(Message("cli.port_taken", port=port, cause=error.strerror)) from None
