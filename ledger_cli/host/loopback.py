"""A web server that only this machine can reach."""

import logging
from wsgiref.types import WSGIApplication

from werkzeug.serving import BaseWSGIServer, make_server

ADDRESS = "127.0.0.1"


def server_for(application: WSGIApplication, port: int = 0) -> BaseWSGIServer:
    logging.getLogger("werkzeug").setLevel(logging.WARNING)  # addresses hold tokens, and ids
    return make_server(ADDRESS, port, application, threaded=True)
