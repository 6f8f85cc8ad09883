"""Models for the plugin and for flows, from any OpenAI-compatible endpoint."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Protocol

import requests

from memory_ledger.base.errors import ServiceError
from memory_ledger.base.models import Completion, Prompt


class Models(Protocol):
    """Each method raises ServiceError when the model fails."""

    def chat(self, model: str, prompt: Prompt, options: Mapping[str, Any]) -> Iterator[Completion]:
        """The reply in pieces; their token counts add up."""

    def embed(self, model: str, texts: Sequence[str]) -> list[list[float]]: ...

    def rerank(self, model: str, query: str, texts: Sequence[str]) -> list[float]: ...


def selector(model: str) -> dict[str, Any]:
    """A model as Dify's model picker hands it to a tool."""
    return {
        "provider": "local",
        "model": model,
        "mode": "chat",
        "completion_params": {"temperature": 0},
    }


class NoModels:
    def chat(self, model: str, prompt: Prompt, options: Mapping[str, Any]) -> Iterator[Completion]:
        raise ServiceError("no language model is set")

    def embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        raise ServiceError("no embedding model is set")

    def rerank(self, model: str, query: str, texts: Sequence[str]) -> list[float]:
        raise ServiceError("no rerank model is set")


@dataclass(frozen=True)
class BoundModel:
    """One named model, in the shapes that the library takes."""

    models: Models
    name: str

    def complete(self, prompt: Prompt) -> Completion:
        pieces = list(self.models.chat(self.name, prompt, {"temperature": 0}))
        return Completion(
            "".join(piece.text for piece in pieces),
            sum(piece.input_tokens for piece in pieces),
            sum(piece.output_tokens for piece in pieces),
        )

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return self.models.embed(self.name, texts)

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        return self.models.rerank(self.name, query, texts)


@contextmanager
def posted(url: str, key: str, body: dict[str, Any], seconds: float) -> Iterator[requests.Response]:
    """A streamed response. Failures, in reading it too, become ServiceError without the key."""
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    try:
        with requests.post(
            url, json=body, headers=headers, stream=True, timeout=(10, seconds)
        ) as response:
            if not response.ok:
                detail = " ".join(
                    (response.text.replace(key, "***") if key else response.text).split()
                )
                raise ServiceError(f"{url} answered HTTP {response.status_code}: {detail[:300]}")
            yield response
    except (KeyError, IndexError, TypeError, json.JSONDecodeError) as error:
        raise ServiceError(f"{url} gave an answer of an unexpected shape ({error!r})") from None
    except requests.RequestException as error:
        raise ServiceError(f"{url} could not be reached ({type(error).__name__})") from None


def events(response: requests.Response) -> Iterator[Any]:
    """The JSON in a stream of server-sent events."""
    for line in response.iter_lines():
        if line.startswith(b"data:") and (data := line[5:].strip()) != b"[DONE]":
            yield json.loads(data)


@dataclass(frozen=True)
class OpenAIEndpoint:
    base_url: str
    api_key: str = field(default="", repr=False)
    timeout: float = 180

    def _post(self, path: str, body: dict[str, Any]) -> Any:
        return posted(self.base_url.rstrip("/") + path, self.api_key, body, self.timeout)

    def chat(self, model: str, prompt: Prompt, options: Mapping[str, Any]) -> Iterator[Completion]:
        messages = [{"role": role, "content": text} for role, text in prompt]
        body = {**options, "model": model, "messages": messages, "stream": True}
        with self._post(
            "/chat/completions", body | {"stream_options": {"include_usage": True}}
        ) as response:
            streamed = "json" not in response.headers.get("Content-Type", "")
            usage: dict[str, int] = {}
            for event in events(response) if streamed else [response.json()]:
                if event.get("error"):
                    raise ServiceError(f"the model failed: {str(event['error'])[:300]}")
                usage = event.get("usage") or usage
                for choice in event.get("choices") or ():
                    if text := choice.get("delta" if streamed else "message", {}).get("content"):
                        yield Completion(text)
        yield Completion("", usage.get("prompt_tokens", 0), usage.get("completion_tokens", 0))

    def embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        with self._post("/embeddings", {"model": model, "input": list(texts)}) as response:
            rows = sorted(response.json()["data"], key=lambda row: row.get("index", 0))
            return [row["embedding"] for row in rows]

    def rerank(self, model: str, query: str, texts: Sequence[str]) -> list[float]:
        with self._post(
            "/rerank", {"model": model, "query": query, "documents": list(texts)}
        ) as response:
            scores = {row["index"]: row["relevance_score"] for row in response.json()["results"]}
            return [scores[index] for index in range(len(texts))]
