"""The settings of the Density lab."""

from typing import Annotated, Literal, Self

from algorithms.density import Metric
from algorithms.parzen import Kernel
from app.core.scene import Value
from app.core.settings import Digits, RandomSeed, choice, described, ranged
from app.points.settings import Component, Place, PointScene

METHODS = {
    "histogram": "Histogram",
    "ml": "Gaussian, by likelihood",
    "map": "Gaussian, with a prior",
    "parzen": "Parzen window",
    "knn": "k nearest neighbours",
    "gmm": "Gaussian mixture",
    "all": "All, side by side",
}
MOST_TOSSES = 100_000


class Show(Value, frozen=True):
    samples: Annotated[bool, described("Samples", "The points that the estimate is made from.")] = True
    contours: Annotated[bool, described("Contours", "Lines of equal density, or a histogram's bins.")] = True
    kernels: Annotated[
        bool, described("Single kernels", "Each sample's own bump, or each component. Their sum is the estimate.")
    ] = True
    truth: Annotated[bool, described("True density", "The density that generated the points.")] = False
    digits: Digits = 3


class Coins(Value, frozen=True):
    tosses: Annotated[int, ranged("Tosses", "N, the number of tosses.", 1, MOST_TOSSES, slider=(1, 1000), log=True)] = (
        10
    )
    heads: Annotated[int, ranged("Heads", "How many of the tosses came up heads.", 0, MOST_TOSSES)] = 8
    prior_heads: Annotated[
        float,
        ranged("Prior a", "Beta(a, b) is like having seen a − 1 heads before.", 1, 1e6, slider=(1, 200), log=True),
    ] = 10.0
    prior_tails: Annotated[
        float,
        ranged("Prior b", "Beta(a, b) is like having seen b − 1 tails before.", 1, 1e6, slider=(1, 200), log=True),
    ] = 10.0


class Cube(Value, frozen=True):
    cube_samples: Annotated[int, ranged("Samples", "N points, uniform in the unit cube.", 10, 100_000, log=True)] = 1000
    side: Annotated[float, ranged("Window side h", "The window is a cube with this side.", 0.05, 1)] = 0.5
    dimensions: Annotated[
        int, ranged("Dimensions", "The timeline adds one dimension a step, up to this many.", 2, 50)
    ] = 8


class Estimation(PointScene, frozen=True):
    topic: Annotated[
        Literal["points", "coins", "curse"],
        choice(
            "Topic",
            "A density of points, a coin's chance of heads, or windows in many dimensions.",
            {"points": "Points", "coins": "Coins", "curse": "Dimensions"},
        ),
    ] = "points"
    method: Annotated[
        Literal["histogram", "ml", "map", "parzen", "knn", "gmm", "all"],
        choice("Method", "How p(x) is estimated.", METHODS),
    ] = "parzen"
    axes: Annotated[
        Literal["xy", "x", "y"],
        choice("Axes", "Estimate in the plane, or along one axis.", {"xy": "2D", "x": "x only", "y": "y only"}),
    ] = "xy"
    kernel: Annotated[
        Kernel,
        choice(
            "Kernel",
            "h is the Gaussian's standard deviation, the box's full side, or the Epanechnikov kernel's radius.",
            {"gaussian": "Gaussian", "box": "Box", "epanechnikov": "Epanechnikov"},
        ),
    ] = "gaussian"
    rule: Annotated[
        Literal["silverman", "scott", "loo"],
        choice(
            "Rule",
            "How h is chosen until you set it yourself.",
            {"silverman": "Silverman's rule", "scott": "Scott's rule", "loo": "Leave one out"},
        ),
    ] = "silverman"
    bandwidth: (
        Annotated[
            float,
            ranged("Bandwidth h", "The width of a kernel or a bin, in the data's units.", 1e-100, 1e100, log=True),
        ]
        | None
    ) = None
    bandwidth_y: (
        Annotated[float, ranged("h along y", "A width of its own for the second axis.", 1e-100, 1e100, log=True)] | None
    ) = None
    origin: Annotated[float, ranged("Origin", "A place where a bin begins, on every axis.", -1e100, 1e100)] = 0.0
    k: Annotated[
        int,
        ranged(
            "Neighbours k", "The ball grows until it holds this many samples.", 1, 10_000, slider=(1, 200), log=True
        ),
    ] = 20
    metric: Annotated[
        Metric,
        choice(
            "Distance",
            "Euclidean, city-block or largest coordinate: a disc, a diamond or a square.",
            {"l2": "L2", "l1": "L1", "max": "L∞"},
        ),
    ] = "l2"
    components: Annotated[int, ranged("Components K", "The number of Gaussians.", 1, 100, slider=(1, 20))] = 3
    prior_weight: Annotated[
        float,
        ranged(
            "Prior weight κ",
            "The prior N(μ₀, Σ/κ) counts as much as κ samples.",
            1e-3,
            1e6,
            slider=(0.1, 500),
            log=True,
        ),
    ] = 5.0
    prior: Place | None = None
    guess: Component | None = None
    per_class: Annotated[
        bool, described("One for each class", "Estimate p(x | ω) for each class, and weigh it by its prior Nᵢ/N.")
    ] = False
    seed: RandomSeed = 0
    coins: Coins = Coins()
    cube: Cube = Cube()
    show: Show = Show()
    versus: "Estimation | None" = None

    def without_places(self) -> Self:
        return self.but(bandwidth=None, bandwidth_y=None, origin=0.0, prior=None, guess=None)

    @property
    def uses_points(self) -> bool:
        return self.topic == "points"
