"""The menu bar: every action, with its shortcut."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QMessageBox

from app import catalog
from app.core.comparing import swapped

if TYPE_CHECKING:
    from app.shell.window import Window

_HELP = """Wheel: zoom.  Drag: pan.  Double click: fit.
Click a point, a centre, a cell or a pixel to see its arithmetic.
Click a slider's number to type it.
Space plays; Left and Right step; Home and End jump.
Drop or paste a table, an image, a model or a lesson to open it."""


def _add(menu: QMenu, text: str, act: Callable[[], Any], *keys: str) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: act())
    return action


class Menus(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        bar, documents = window.menuBar(), window.documents

        file = bar.addMenu("&File")
        _add(file, "&Open…", documents.choose_and_open, "Ctrl+O")
        self.recent = file.addMenu("Open re&cent")
        self.recent.aboutToShow.connect(self._list_recent)
        _add(file, "&Save lesson", documents.save, "Ctrl+S")
        _add(file, "Save lesson &as…", partial(documents.save, choose=True), "Ctrl+Shift+S")
        file.addSeparator()
        _add(file, "&Export figure…", documents.export, "Ctrl+E")
        self.results = file.addMenu("Export &results")
        self.results.aboutToShow.connect(self._list_results)
        _add(file, "Screenshot of the &window…", documents.screenshot, "Ctrl+Shift+E")
        file.addSeparator()
        _add(file, "&Quit", window.close, "Ctrl+Q")

        edit = bar.addMenu("&Edit")
        self.undo = _add(edit, "&Undo", window.undo, "Ctrl+Z")
        self.redo = _add(edit, "&Redo", window.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        edit.addSeparator()
        _add(edit, "&Copy figure", documents.copy_figure, "Ctrl+Shift+C")
        _add(edit, "&Paste", documents.paste, "Ctrl+V")

        view = bar.addMenu("&View")
        for number, (key, entry) in enumerate(catalog.LABS.items(), 1):
            _add(view, entry.title, partial(window.show_lab, key), f"Ctrl+{number}")
        view.addSeparator()
        _add(view, "&Fit the figure", lambda: window.page.view.fit(), "Ctrl+0")
        self.dark = _add(view, "&Dark theme", lambda: window.set_dark(self.dark.isChecked()), "Ctrl+Shift+D")
        self.dark.setCheckable(True)

        view.addSeparator()
        _add(view, "Co&mpare", window.compare, "Ctrl+D")
        _add(view, "S&wap the two sides", lambda: window.page.apply(swapped), "Ctrl+Shift+X")

        lesson, presenter = bar.addMenu("&Lesson"), window.presenter
        _add(lesson, "&Show the scenes", window.scenes.toggle, "Ctrl+L")
        _add(lesson, "&Add this scene", window.scenes.add, "Ctrl+Return")
        self.course = lesson.addMenu("The &course")
        for key, entry in catalog.LABS.items():
            _add(self.course, entry.title, partial(self._open_course, key))
        lesson.addSeparator()
        self.quiz = _add(
            lesson, "&Your turn: ask before each step", lambda: window.set_quiz(self.quiz.isChecked()), "Ctrl+T"
        )
        self.quiz.setCheckable(True)
        _add(lesson, "A &worksheet…", documents.worksheet)
        lesson.addSeparator()
        _add(lesson, "&Present", presenter.toggle, "F5")
        self.screens = lesson.addMenu("Present &on")
        self.screens.aboutToShow.connect(self._list_screens)
        self.while_presenting = [
            _add(lesson, "P&en", partial(presenter.use, "pen"), "P"),
            _add(lesson, "Spot&light", partial(presenter.use, "spotlight"), "S"),
            _add(lesson, "Show the se&ttings", presenter.toggle_form, "F"),
            _add(lesson, "Leave", presenter.leave, "Esc"),
        ]
        for action in self.while_presenting:
            action.setEnabled(False)

        steps = bar.addMenu("&Steps")
        _add(steps, "&Play or pause", lambda: window.page.timeline.toggle(), "Space")
        _add(steps, "&Next", lambda: window.page.timeline.forward(), "Right")
        _add(steps, "&Back", lambda: window.page.timeline.back(), "Left")
        _add(steps, "Next step, or next scene", partial(window.scenes.walk, 1), "PgDown")
        _add(steps, "Step back, or the scene before", partial(window.scenes.walk, -1), "PgUp")
        _add(steps, "&First", lambda: window.page.timeline.jump(0), "Home")
        _add(steps, "&Last", lambda: window.page.timeline.jump(window.page.timeline.last), "End")

        _add(
            bar.addMenu("&Help"),
            "&Mouse and keys",
            lambda: QMessageBox.information(window, "Mouse and keys", _HELP),
            "F1",
        )

        # The menu bar is hidden while presenting, and its shortcuts would go with it.
        window.addActions([action for menu in (file, edit, view, lesson, steps) for action in menu.actions()])

    def _open_course(self, key: str) -> None:
        self._window.documents.take_lesson(catalog.course(key))

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in self._window.documents.recent():
            _add(self.recent, str(path).replace("&", "&&"), partial(self._window.documents.open, path))

    def _list_screens(self) -> None:
        self.screens.clear()
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            _add(self.screens, f"Screen {number}: {screen.name()}", partial(self._window.presenter.enter, screen))

    def _list_results(self) -> None:
        self.results.clear()
        page = self._window.page
        for download in page.lab.downloads(page.scene):
            _add(self.results, f"{download.label}…", partial(self._window.documents.download, download))
        if self.results.isEmpty():
            self.results.addAction("Nothing but the figure here").setEnabled(False)
