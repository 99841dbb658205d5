"""Which sample gains weight in AdaBoost's next round?"""

import numpy as np

from app.core.quiz import LETTERS, Exercise, Question
from app.labs.classifiers import model
from app.labs.classifiers.scene import Classification, Show
from app.points.canvas import plane_of
from app.points.importing import typed_points
from widgets.language import tr
from widgets.marks import Text

_CLASSES = ("−1", "+1")


def ask(scene: Classification, run: object, step: int) -> Question | None:
    if not isinstance(run, model.Run) or step + 1 >= len(run.rounds):
        return None
    train, rng = run.samples.train, np.random.default_rng([scene.seed, step])
    wrong = model.predictions(run.rounds[step].learner, train) != train.labels
    if np.count_nonzero(~wrong) < 2:
        return None
    chosen = rng.permutation([rng.choice(np.flatnonzero(wrong)), *rng.choice(np.flatnonzero(~wrong), 2, replace=False)])
    x, y = plane_of(train)
    marks = [
        Text(x[i], y[i], letter, colour="ink", size=16, bold=True, shift=(0, -24), backed=True)
        for letter, i in zip(LETTERS, chosen, strict=False)
    ]
    return Question(
        tr("Which of these samples gains weight for the next round?"),
        list(LETTERS[:3]),
        int(wrong[chosen].argmax()),
        marks,
    )


def exercises(seed: int) -> list[Exercise]:
    rng = np.random.default_rng(seed)
    first, second = np.sort(rng.choice([2, 4, 6, 8], 2, replace=False))
    labels = ((np.arange(10) >= first) ^ (np.arange(10) >= second) ^ bool(rng.integers(2))).astype(int)
    if max(labels.sum(), 10 - labels.sum()) > 6:
        labels[-1 if second < 8 else 0] ^= 1
    points = typed_points(list(enumerate(labels.tolist())), _CLASSES)
    scene = Classification(
        points=points, method="adaboost", rounds=3, criterion="error", seed=seed, show=Show(mistakes=False)
    )
    return [
        Exercise(
            tr("AdaBoost"), scene, 0, [(tr("Classes at x = 0 to 9"), "  ".join(_CLASSES[label] for label in labels))]
        )
    ]
