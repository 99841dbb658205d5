"""k-means and Gaussian mixtures."""

from app.core.lab import Download, Frame, Lab
from app.labs.clustering import command, comparisons, model, view
from app.labs.clustering.examples import EXAMPLES
from app.labs.clustering.form import form
from app.labs.clustering.quiz import ask, exercises
from app.labs.clustering.scene import Clustering
from app.points.canvas import backdrop
from app.points.importing import TABLE_READER, paste_table
from widgets.language import tr

_FRAMES = {"run": view.frame, "restarts": comparisons.restarts_frame, "k": comparisons.choosing_frame}
_RESULTS = Download(
    tr("Points with their clusters"), "clusters", lambda scene, run, suffix: command.results(run()), (".csv",)
)


def _frame(scene: Clustering, run: model.Run, step: int) -> Frame:
    return _FRAMES[scene.question](scene, run, step)


LAB = Lab(
    scene=Clustering,
    examples=EXAMPLES,
    run=model.run,
    frame=_frame,
    report=command.report,
    controls=form,
    readers=[TABLE_READER],
    add_arguments=command.add_arguments,
    command=command.command,
    downloads=lambda scene: [_RESULTS],
    paste_text=paste_table,
    ask=ask,
    exercises=exercises,
    backdrop=backdrop,
)
