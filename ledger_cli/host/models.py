"""Models for the plugin and for flows, from any OpenAI-compatible endpoint."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from ledger_cli.errors import OutsideError
from memory_ledger.base.fences import one_line
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Completion, Prompt


def selector(model: str) -> dict[str, Any]:
    """A model as Dify's model picker hands it to a tool."""
    return {"provider": "local", "model": model, "mode": "chat", "completion_params": {}}


class Models:
    """None at all. In a subclass too, each method raises ServiceError when the model fails."""

    def chat(self, model: str, prompt: Prompt, options: Mapping[str, Any]) -> Iterator[Completion]:
        """The reply in pieces; their token counts add up."""
        raise OutsideError(Message("cli.model.none"))

    def embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        raise OutsideError(Message("cli.model.none"))

    def rerank(self, model: str, query: str, texts: Sequence[str]) -> list[float]:
        raise OutsideError(Message("cli.model.none"))


@dataclass(frozen=True)
class BoundModel:
    """One named model, in the shapes that the library takes."""

    models: Models
    name: str

    def complete(self, prompt: Prompt) -> Completion:
        pieces = list(self.models.chat(self.name, prompt, {}))
        return Completion(
            "".join(piece.text for piece in pieces),
            sum(piece.input_tokens for piece in pieces),
            sum(piece.output_tokens for piece in pieces),
        )

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return self.models.embed(self.name, texts)

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        return self.models.rerank(self.name, query, texts)


class OpenAIEndpoint(Models):
    def __init__(self, base_url: str, api_key: str = "", timeout: float = 180) -> None:
        import openai  # slow to import, and most commands use no model

        # The client insists on a key, and local servers ignore it. Trials do their own retries.
        key, limit = api_key or "no-key", openai.Timeout(timeout, connect=10)
        try:
            self._client = openai.OpenAI(
                base_url=base_url, api_key=key, timeout=limit, max_retries=0
            )
        except Exception as error:  # its HTTP library's own type
            raise OutsideError(Message("cli.model.unreached", url=base_url, cause=error)) from None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Failures become OutsideError, without the key."""
        import openai

        url = self._client.base_url
        try:
            yield
        except openai.APIConnectionError as error:
            raise OutsideError(Message("cli.model.unreached", url=url, cause=error)) from None
        except openai.APIError as error:
            status = f"HTTP {error.status_code}: " if hasattr(error, "status_code") else ""
            detail = one_line(str(error.body or error)).replace(self._client.api_key, "***")
            said = status + detail[:300]
            raise OutsideError(Message("cli.model.refused", url=url, said=said)) from None
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            raise OutsideError(Message("cli.model.odd", url=url, cause=repr(error))) from None

    def chat(self, model: str, prompt: Prompt, options: Mapping[str, Any]) -> Iterator[Completion]:
        messages: Any = [{"role": role, "content": text} for role, text in prompt]
        with self._explained(), self._client.chat.completions.create(
            model=model, messages=messages, stream=True,
            stream_options={"include_usage": True}, extra_body=options,
        ) as stream:  # fmt: skip
            usage: dict[str, int] = {}
            # Some servers ignore `stream`, and send the whole reply as JSON.
            whole = "json" in stream.response.headers.get("Content-Type", "")
            events: Any = (chunk.to_dict(warnings=False) for chunk in stream)
            for event in [json.loads(stream.response.read())] if whole else events:
                if event.get("error"):
                    raise OutsideError(Message("cli.model.failed", said=str(event["error"])[:300]))
                usage = event.get("usage") or usage
                for choice in event.get("choices") or ():
                    if text := choice.get("message" if whole else "delta", {}).get("content"):
                        yield Completion(text)
        yield Completion("", usage.get("prompt_tokens", 0), usage.get("completion_tokens", 0))

    def embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        with self._explained():
            reply = self._client.embeddings.create(
                model=model, input=list(texts), encoding_format="float"
            )
            return [row.embedding for row in sorted(reply.data, key=lambda row: row.index or 0)]

    def rerank(self, model: str, query: str, texts: Sequence[str]) -> list[float]:
        body = {"model": model, "query": query, "documents": list(texts)}
        with self._explained():
            reply: Any = self._client.post("/rerank", body=body, cast_to=object)
            scores = {row["index"]: row["relevance_score"] for row in reply["results"]}
            return [scores[index] for index in range(len(texts))]
