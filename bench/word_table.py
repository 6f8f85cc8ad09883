"""python -m bench.word_table: distils the shipped word vectors from a sentence-embedding model."""

import re

import numpy as np
import torch
from sentence_transformers import SentenceTransformer

from bench.models import EMBEDDER
from memory_ledger.search.index.word_vectors import CONTINUES, UNIT, save

_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"  # the ranking's weights were fitted to it
_DIMENSIONS = 128  # twice as many rank no better
_BATCH = 256
_PIECE = re.compile(f"(?:{CONTINUES})?[a-z]+")


def piece_vectors() -> tuple[list[str], np.ndarray]:
    """The model's word pieces, and the vector that it gives each as a sentence by itself."""
    model = SentenceTransformer(EMBEDDER, revision=_REVISION, device="cpu").eval()
    ids = model.tokenizer.get_vocab()
    pieces = sorted(filter(_PIECE.fullmatch, ids), key=ids.__getitem__)
    sentences = torch.tensor([(ids["[CLS]"], ids[piece], ids["[SEP]"]) for piece in pieces])
    batches = ({"input_ids": b, "attention_mask": b > 0} for b in sentences.split(_BATCH))
    with torch.no_grad():
        return pieces, torch.cat([model(batch)["sentence_embedding"] for batch in batches]).numpy()


def reduced(vectors: np.ndarray) -> np.ndarray:
    """The main components of what sets the pieces apart."""
    centred = vectors - vectors.mean(axis=0)
    main = centred @ np.linalg.eigh(centred.T @ centred).eigenvectors[:, -_DIMENSIONS:]
    return np.asarray(np.rint(main * (UNIT / np.abs(main).max())), np.int8)


if __name__ == "__main__":
    pieces, vectors = piece_vectors()
    save(pieces, reduced(vectors))
