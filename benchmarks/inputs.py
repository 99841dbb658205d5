"""Files of three sizes for the sweeps: small, large, and ten times large. Nothing was tuned on them."""

import json

import cv2
import numpy as np

from benchmarks.images import photo

SIZES = ("small", "large", "tenfold")
_ROWS, _SYMBOLS, _WORDS = (300, 100_000, 1_000_000), (20, 100_000, 1_000_000), (1000, 100_000, 1_000_000)
_PIXELS = ((640, 480), (1800, 1350), (5700, 4260))


def table(folder, size):
    """Five overlapping, heavy-tailed classes in four columns."""
    count, rng = _ROWS[SIZES.index(size)], np.random.default_rng(5)
    centres, mixing, labels = rng.normal(0, 4, (5, 4)), rng.normal(0, 0.6, (5, 4, 4)), rng.integers(5, size=count)
    points = centres[labels] + np.einsum("nij,nj->ni", mixing[labels], rng.standard_t(8, (count, 4)))
    path = folder / f"{size}.csv"
    np.savetxt(
        path, np.column_stack([points, labels]), ["%.5f"] * 4 + ["kind%d"], ",", header="a,b,c,d,class", comments=""
    )
    return path


def model_and_observations(folder, size):
    rng, model, observations = np.random.default_rng(5), folder / "model.json", folder / f"{size}.seq"
    rows = {
        "start": rng.dirichlet(np.ones(5)),
        "transition": rng.dirichlet(np.ones(5), 5),
        "emission": rng.dirichlet(np.ones(4), 5),
    }
    model.write_text(json.dumps({"states": list("vwxyz"), "symbols": list("ACGT"), **rows}, default=np.ndarray.tolist))
    observations.write_text("".join(rng.choice(list("ACGT"), _SYMBOLS[SIZES.index(size)], p=[0.4, 0.3, 0.2, 0.1])))
    return model, observations


def corpus(folder, size):
    """Words by Zipf's law, each with one or two of fifteen tags."""
    count, rng = _WORDS[SIZES.index(size)], np.random.default_rng(5)
    words = rng.zipf(1.2, count) % 60_000
    tags = (words + (words % 3 == 0) * rng.integers(2, size=count)) % 15
    tokens = [f"{np.base_repr(word * 7919, 36).lower()}/T{tag}" for word, tag in zip(words.tolist(), tags, strict=True)]
    path = folder / f"{size}.pos"
    path.write_text("\n".join(" ".join(tokens[start : start + 10]) for start in range(0, count, 10)))
    return path


def image(folder, size):
    path = folder / f"{size}.jpg"
    cv2.imwrite(str(path), np.uint8(photo(*_PIXELS[SIZES.index(size)])[..., None] * np.float32([0.9, 0.97, 1])))
    return path
