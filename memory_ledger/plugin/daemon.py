"""The line to Dify's daemon, in place of the SDK's, which can lose a reply and then waits minutes.

Under gevent another request may run at any point, since the garbage collector may call a finaliser
that waits. The SDK counts on that not happening between a question and listening for its answer,
or between a line and its end.
"""

import json
import os
import sys
from collections.abc import Generator
from typing import Any

from dify_plugin import DifyPluginEnv, Plugin
from dify_plugin.core.entities.invocation import InvokeType
from dify_plugin.core.entities.plugin.io import PluginInStream, PluginInStreamEvent
from dify_plugin.core.runtime import BackwardsInvocation
from dify_plugin.core.server.__base.writer_entities import Event, StreamOutputMessage
from dify_plugin.core.server.stdio.request_reader import StdioRequestReader
from dify_plugin.core.server.stdio.response_writer import StdioResponseWriter
from gevent.fileobject import FileObject

from memory_ledger.base.errors import ServiceError
from memory_ledger.base.messages import Message

_PIPE_BYTES = 2**16
_MOST_LINE_BYTES = 5 * 2**20  # the daemon kills a plugin that writes a longer one
_FIELDS = "session_id data conversation_id message_id app_id endpoint_id context".split()


class LedgerPlugin(Plugin):
    def _launch_local_stream(self, config: DifyPluginEnv) -> tuple["_Reader", "_Writer"]:
        super()._launch_local_stream(config)  # which announces the plugin
        return _Reader(), _Writer()


class _Reader(StdioRequestReader):
    """Also much cheaper than the SDK's, which builds a validator for each line, and uses a thread."""

    def __init__(self) -> None:
        super().__init__()
        # Kept, since after a bad line the SDK logs the error and calls `_read_stream` again.
        self._input = FileObject(sys.stdin.fileno(), "rb", _PIPE_BYTES)

    def _read_stream(self) -> Generator[PluginInStream, None, None]:
        for sent in map(json.loads, filter(bytes.strip, self._input)):
            given = {name: sent.get(name) for name in _FIELDS}
            event = PluginInStreamEvent(sent["event"])
            yield PluginInStream(event=event, reader=self, writer=_Writer(), **given)
        os._exit(0)  # the daemon has gone


class _Writer(StdioResponseWriter):
    def put(self, event: Event, session_id: str | None = None, data: Any = None) -> None:
        body = data if isinstance(data, dict | None) else data.model_dump()
        message = StreamOutputMessage(event=event, session_id=session_id, data=body)
        if len((line := f"{message.model_dump_json()}\n\n").encode()) > _MOST_LINE_BYTES:
            raise ServiceError(Message("plugin.too_long_to_send"))
        self.write(line)


def _listen_then_ask(
    self: Any, request_id: str, kind: InvokeType, answer_type: type, request: dict[str, Any]
) -> Generator[Any, None, None]:
    session, key = self.session, "backwards_request_id"
    question = {"type": kind.value, key: request_id, "request": request}
    with session.reader.read(lambda line: line.data.get(key) == request_id) as answers:
        session.writer.session_message(session.session_id, {"type": "invoke", "data": question})
        yield from self._line_converter_wrapper(answers.read(timeout_for_round=1), answer_type)


BackwardsInvocation._full_duplex_backwards_invoke = _listen_then_ask  # type: ignore[assignment,method-assign]
