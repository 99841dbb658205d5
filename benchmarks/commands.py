"""The command line, a whole process at a time."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks import inputs
from benchmarks.timing import Row, milliseconds, race

_MAIN = Path(__file__).parent.parent / "main.py"
_PEER = """
import sys, numpy
from sklearn.mixture import GaussianMixture
points = numpy.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
print(GaussianMixture(int(sys.argv[2]), random_state=0).fit(points).score(points))
"""


def _python(*arguments):
    return subprocess.run([sys.executable, *map(str, arguments)], check=True, stdout=subprocess.PIPE).stdout


def _commands(folder, size):
    table, image, corpus = inputs.table(folder, size), inputs.image(folder, size), inputs.corpus(folder, size)
    model, observations = inputs.model_and_observations(folder, size)
    hmm = ["hmm", model, "--observations", observations]
    methods = {
        "cluster": ["kmeans", "gmm"],
        "density": ["histogram", "ml", "map", "parzen", "knn", "gmm", "all"],
        "classify": ["bayes", "knn", "tree", "bagging", "adaboost"],
    }
    return {
        **{f"{lab}/{name}": [lab, table, "--method", name] for lab, names in methods.items() for name in names},
        "cluster/escape": ["cluster", table, "--k", 5, "--escape"],
        "cluster/results": ["cluster", table, "--results", folder / "out.csv"],
        **{
            f"cluster/{kind}": ["cluster", table, "--figure", folder / f"out.{kind}"]
            for kind in ("png", "svg", "pdf", "gif")
        },
        "cluster/save": ["cluster", table, "--save", folder / "out.lesson"],
        "export": ["export", folder / "out.lesson"],
        "pca": ["pca", table],
        "hmm/decode": hmm,
        "hmm/learn": [*hmm, "--learn", 10],
        "tag": ["tag", corpus, "--test", corpus],
        **{
            f"illumination/{name}": ["illumination", image, "--background", name, "--binary", folder / "out.png"]
            for name in ("auto", "polynomial")
        },
        "ferns": ["ferns", image, "--scene", image],
    }


def _sweep():
    """The quicker of two runs, since the first may compile."""
    with tempfile.TemporaryDirectory() as scratch:
        for size in inputs.SIZES:
            for name, arguments in _commands(Path(scratch), size).items():
                times = [milliseconds(lambda arguments=arguments: _python(_MAIN, *arguments)) for _ in range(2)]
                yield Row(f"commands/{size}/{name}", min(times))


def _mixture():
    """With default settings on both sides. Ours must fit no worse, to 0.01 of log-likelihood a point."""
    count = 1_000_000
    with tempfile.TemporaryDirectory() as scratch:
        for name, k, reach in [("mixture", 8, 12), ("mixture/3-components", 3, 8), ("mixture/overlapping", 5, 3)]:
            rng, path = np.random.default_rng(k), Path(scratch) / "points.csv"
            labels = rng.integers(k, size=count)
            noise = np.einsum(
                "nij,nj->ni", (np.eye(2) * 0.7 + rng.normal(0, 0.3, (k, 2, 2)))[labels], rng.normal(size=(count, 2))
            )
            np.savetxt(path, rng.uniform(-reach, reach, (k, 2))[labels] + noise, "%.6f", ",", header="x,y", comments="")
            yield race(
                name,
                lambda p=path, k=k: (
                    json.loads(_python(_MAIN, "cluster", p, "--method", "gmm", "--k", k))["log_likelihood"] / count
                ),
                lambda p=path, k=k: float(_python("-c", _PEER, p, k)),
                lambda ours, peer: ours > peer - 0.01,
            )


BENCHMARKS = {"mixture": _mixture, "commands": _sweep}
