"""The samples to learn from, and those to be tested on."""

import functools
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import subsample
from algorithms.classifiers import Bayes
from app.core.problem import Problem
from app.files.tables import Table
from app.labs.classifiers.scene import MOST_CLASSES
from app.points.cloud import Cloud, cloud_of, standardised, table_of
from app.points.settings import NO_COLUMN, Points

FRESH_SAMPLES = 2000


@dataclass(frozen=True, eq=False)
class Samples:
    whole: Cloud
    train: Cloud
    test: Cloud | None = None
    origin: str = ""  # of the test samples

    @property
    def labels(self) -> np.ndarray:
        assert self.train.labels is not None
        return self.train.labels

    @property
    def classes(self) -> int:
        return len(self.train.classes)

    @functools.cached_property
    def counts(self) -> np.ndarray:
        return np.bincount(self.labels, minlength=self.classes)

    @functools.cached_property
    def optimal(self) -> Bayes | None:
        if self.whole.truth is None:
            return None
        priors, parts = zip(*(self.whole.truth.of_class(label) for label in range(self.classes)), strict=True)
        return Bayes(np.array(priors), parts)


@functools.lru_cache(2)
def samples_of(points: Points, held_out: float, test: Table | None, seed: int) -> Samples:
    cloud = cloud_of(points)
    if not len(cloud):
        raise Problem("there are no points to learn from")
    if cloud.labels is None:
        raise Problem("the points have no classes: choose a label column, or paint a second class")
    if len(cloud.classes) > MOST_CLASSES:
        raise Problem(f"there are {len(cloud.classes)} classes, and the limit is {MOST_CLASSES}")
    if cloud.truth:
        places, labels = cloud.truth.sample(FRESH_SAMPLES, (points.seed + 1) % 2**32)
        return Samples(cloud, cloud, replace(cloud, points=places, labels=labels), "fresh from the generator")
    if test:
        return Samples(cloud, cloud, test_cloud(points, test), f"from {test.name}")
    held = np.zeros(len(cloud), bool)
    held[subsample(len(cloud), min(round(held_out * len(cloud)), len(cloud) - 1), seed)] = True
    if not held.any():
        return Samples(cloud, cloud)
    train, unseen = (
        replace(cloud, points=np.asfortranarray(cloud.points[rows]), labels=cloud.labels[rows])
        for rows in (~held, held)
    )
    return Samples(cloud, train, unseen, "held out")


def test_cloud(points: Points, test: Table) -> Cloud:
    """The columns of the same names, or else in the same places, in the training set's classes and scale."""
    table, cloud = table_of(points), cloud_of(points)
    if table is None:
        raise Problem("a test table goes with a training table")
    names, wanted = (
        [column.name for column in test.columns],
        [table.columns[c].name for c in points.columns if c != NO_COLUMN],
    )
    by_name = all(name in names for name in wanted)
    if not by_name and len(test.columns) != len(table.columns):
        raise Problem(f"the test table needs the columns {', '.join(map(repr, wanted))}")
    x, y, label = (names.index(table.columns[c].name) if by_name and c != NO_COLUMN else c for c in points.columns)
    if any(test.columns[c].kind in ("category", "text") for c in (x, y) if c != NO_COLUMN):
        raise Problem("the test table's coordinates are not numbers")
    found = cloud_of(Points(source="table", table=test, columns=(x, y, label)))
    if not len(found) or found.labels is None:
        raise Problem("the test table has no whole row with a class")
    numbers = np.array(
        [cloud.classes.index(name) if name in cloud.classes else len(cloud.classes) for name in found.classes]
    )
    places = found.points
    if points.standardise:
        raw = cloud_of(points.but(standardise=False)).points
        places = standardised(places, raw)
    return replace(cloud, points=places, labels=numbers[found.labels], skipped=found.skipped)
