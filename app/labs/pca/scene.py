"""The settings of the PCA lab."""

from typing import Annotated, Literal, Self

from app.core.scene import Value
from app.core.settings import Digits, choice, described, ranged
from app.points.settings import Index, PointScene

MOST_COLUMNS = 2000


class Show(Value, frozen=True):
    angle: Annotated[float, ranged("Your axis", "Its angle, in degrees. Dragging it works too.", 0, 180)] = 120.0
    residuals: Annotated[bool, described("Residuals", "What the projection loses of each sample.")] = True
    across: Annotated[int, ranged("Component across", "The scores on the x axis.", 1, MOST_COLUMNS)] = 1
    up: Annotated[int, ranged("Component up", "The scores on the y axis.", 1, MOST_COLUMNS)] = 2
    digits: Digits = 3


class Analysis(PointScene, frozen=True):
    data: Annotated[
        Literal["plane", "columns", "digits"],
        choice(
            "Data",
            "Points in the plane, all the columns of a table, or pictures of digits.",
            {"plane": "2D", "columns": "Many columns", "digits": "Digits"},
        ),
    ] = "plane"
    components: Annotated[int, ranged("Components m", "How many are kept.", 1, MOST_COLUMNS)] | None = None
    variables: tuple[Index, ...] = ()  # the table's columns in use; none means all the numeric ones
    show: Show = Show()
    versus: "Analysis | None" = None

    def without_places(self) -> Self:
        return self.but(variables=())

    @property
    def uses_points(self) -> bool:
        return self.data != "digits"
