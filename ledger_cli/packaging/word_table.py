"""Distils the table of word vectors from a sentence-embedding model on the model hub."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import load_file

from ledger_cli import terminal
from ledger_cli.errors import HostError
from memory_ledger.search.postings import Floats
from memory_ledger.search.word_vectors import CONTINUES, UNIT

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"  # the ranking's weights were fitted to it
_DIMENSIONS = 128  # twice as many rank no better
_BATCH = 256
_PIECE = re.compile(f"(?:{CONTINUES})?[a-z]+")


def distil() -> tuple[list[str], NDArray[np.int8]]:
    """The model's word pieces, and the vector that it gives each as a sentence by itself."""
    config, vocabulary, weights = map(_download, ("config.json", "vocab.txt", "model.safetensors"))
    model = _Bert(load_file(weights), json.loads(config.read_bytes()))
    ids = {piece: n for n, piece in enumerate(vocabulary.read_text("utf-8").split("\n"))}
    pieces = list(filter(_PIECE.fullmatch, ids))
    sentences = np.array([(ids["[CLS]"], ids[piece], ids["[SEP]"]) for piece in pieces])
    batches = []
    with terminal.progress("Word vectors", len(pieces)) as bar:
        for start in range(0, len(pieces), _BATCH):
            batches.append(model.embed(sentences[start : start + _BATCH]))
            bar.update(len(batches[-1]))
    return pieces, _reduced(np.concatenate(batches))


def _download(name: str) -> Path:
    try:
        return Path(hf_hub_download(MODEL, name, revision=_REVISION))
    except OSError as error:
        raise HostError(
            f"{MODEL} could not be fetched from the model hub ({str(error).splitlines()[0]}). "
            "The shipped table is unchanged. To use a mirror, set HF_ENDPOINT."
        ) from error


def _reduced(vectors: Floats) -> NDArray[np.int8]:
    """The main components of what sets the pieces apart."""
    centred = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    centred -= centred.mean(axis=0)
    reduced = centred @ np.linalg.eigh(centred.T @ centred).eigenvectors[:, -_DIMENSIONS:]
    return np.asarray(np.rint(reduced * (UNIT / np.abs(reduced).max())), np.int8)


class _Bert:
    """The encoder in NumPy, which spares an install of PyTorch."""

    def __init__(self, weights: Mapping[str, Floats], config: Mapping[str, int]) -> None:
        self._weights = weights
        self._layers, self._heads = config["num_hidden_layers"], config["num_attention_heads"]

    def embed(self, sentences: NDArray[np.intp]) -> Floats:
        """The mean of the last layer, for rows of piece ids."""
        words, positions, kinds = (
            self._weights[f"embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        x = self._normed(
            "embeddings", words[sentences] + positions[: sentences.shape[1]] + kinds[0]
        )
        for layer in (f"encoder.layer.{number}" for number in range(self._layers)):
            attended = self._linear(f"{layer}.attention.output.dense", self._attention(layer, x))
            x = self._normed(f"{layer}.attention.output", x + attended)
            wide = self._linear(f"{layer}.intermediate.dense", x)
            wide *= 0.5 + 0.5 * np.tanh(wide * (0.7978846 + 0.0356774 * wide * wide))  # GELU
            x = self._normed(f"{layer}.output", x + self._linear(f"{layer}.output.dense", wide))
        return np.asarray(x.mean(axis=1))

    def _attention(self, layer: str, x: Floats) -> Floats:
        query, key, value = (
            self._linear(f"{layer}.attention.self.{part}", x)
            .reshape(*x.shape[:2], self._heads, -1)
            .swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        logits = query @ key.swapaxes(2, 3) / query.shape[-1] ** 0.5
        shares = np.exp(logits - logits.max(axis=-1, keepdims=True))
        shares /= shares.sum(axis=-1, keepdims=True)
        return np.asarray((shares @ value).swapaxes(1, 2).reshape(x.shape))

    def _linear(self, name: str, x: Floats) -> Floats:
        flat = x.reshape(-1, x.shape[-1]) @ self._weights[f"{name}.weight"].T
        return np.asarray((flat + self._weights[f"{name}.bias"]).reshape(*x.shape[:-1], -1))

    def _normed(self, name: str, x: Floats) -> Floats:
        scale, shift = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        mean, spread = x.mean(axis=-1, keepdims=True), x.std(axis=-1, keepdims=True)
        return np.asarray((x - mean) / spread * scale + shift)
