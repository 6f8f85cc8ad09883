"""Scripted models: the only part of the system that tests replace."""

import re
import zlib

from ledger_cli.host.models import Models, selector
from memory_ledger.base.errors import ServiceError
from memory_ledger.base.models import Completion

EMBED = {"embedding_model": selector("embedder")}
_SAME_MEANING = {"puppy": "dog", "beagle": "dog", "pet": "dog", "automobile": "car"}


def vector_of(text, model="", dimensions=256):
    vector = [0.0] * dimensions
    for word in re.findall(r"\w{3,}", text.lower()):
        weight = 4 if word in (*_SAME_MEANING, *_SAME_MEANING.values()) else 1
        vector[zlib.crc32((model + _SAME_MEANING.get(word, word)).encode()) % dimensions] += weight
    return vector


def flat(prompt):
    return "\n".join(text for _, text in prompt)


class ScriptedModels(Models):
    def __init__(self):
        self.replies: dict = {"reply": "Noted.", "manager": "NONE"}
        """By model name: a text, or a function of the prompt."""
        self.prompts = {}
        self.options = {}
        self.embedded = []
        self.broken = set()
        self.favourite = ""

    def _check(self, model):
        if model in self.broken:
            raise ServiceError(f"{model} is down")

    def chat(self, model, prompt, options):
        self._check(model)
        self.prompts.setdefault(model, []).append(prompt)
        self.options[model] = dict(options)
        reply = self.replies[model]
        text = reply(prompt) if callable(reply) else reply
        yield Completion(text[: len(text) // 2])
        yield Completion(text[len(text) // 2 :], len(flat(prompt)) // 4, 5)

    def last_prompt(self, model):
        return flat(self.prompts[model][-1])

    def embed(self, model, texts):
        self._check(model)
        self.embedded.append(list(texts))
        return [vector_of(text, model) for text in texts]

    def rerank(self, model, query, texts):
        self._check(model)
        return [0.9 if self.favourite in text else 0.1 for text in texts]
