"""Probabilities estimated from counts, in a form that can show its arithmetic."""

from dataclasses import dataclass
from typing import Any, NamedTuple


class Row(NamedTuple):
    """One line of worked arithmetic: `formula`, with `numbers` in its {} places, comes to `value`."""

    label: str
    formula: str
    numbers: tuple[float, ...]
    value: float
    kind: str = ""  # for a step in guessing an unknown word, which one; the label is then what it is about

    @property
    def arithmetic(self) -> str:
        return self.formula.format(*(f"{x:.0f}" if x == round(x) else f"{x:.4g}" for x in self.numbers))


@dataclass(frozen=True)
class Working:
    """The event was seen `count` times in `total` chances. The last of the rows gives the probability used."""

    count: int
    total: int
    rows: tuple[Row, ...]

    @property
    def probability(self) -> float:
        return self.rows[-1].value


class Estimate(NamedTuple):
    """seen / total, after adding `weight` imagined cases that follow `fallback`. Fields are numbers or arrays."""

    seen: Any
    total: Any
    weight: Any = 0
    fallback: Any = 0

    @property
    def value(self) -> Any:
        return (self.seen + self.weight * self.fallback) / (self.total + self.weight)

    def row(self, label: str, factors: tuple[float, ...] = ()) -> Row:
        """`factors` spell out a fallback that is a product."""
        if self.weight == 0:
            return row(label, "{} / {}", self.seen, self.total, value=self.value)
        factors = factors or (self.fallback,)
        formula = "({} + {}" + " × {}" * len(factors) + ") / ({} + {})"
        return row(label, formula, self.seen, self.weight, *factors, self.total, self.weight, value=self.value)


def row(label: str, formula: str, *numbers: Any, value: Any, kind: str = "") -> Row:
    return Row(label, formula, tuple(map(float, numbers)), float(value), kind)
