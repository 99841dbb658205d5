"""Everything that goes into or out of the window: opening, pasting, saving and exporting."""

import glob
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QMimeData, QObject, QSettings
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog, QMessageBox

from app import catalog
from app.core.figure_files import EVERY_STEP, FORMATS, Look
from app.core.lab import Download
from app.core.lesson import Lesson, SavedScene
from app.core.numbers import counted
from app.core.problem import Problem
from app.core.projector import Projector
from app.core.requests import EditText, GoTo, OpenFile, ProcessFiles
from app.files import lessons
from app.files.carried import carried_scene, publishable
from app.files.disk import about, write_bytes
from app.shell.dialogs import EACH_STEP, WHOLE_LESSON, ExportDialog, TextDialog
from app.shell.export import png_bytes, render, write_figure, write_slides, write_worksheet
from app.shell.runner import Job
from widgets.language import tr
from widgets.style import theme

if TYPE_CHECKING:
    from app.shell.window import Window

MOST_RECENT = 8
Edit = Callable[[Any], Any]


def _filter(kind: str, suffixes: Sequence[str]) -> str:
    return f"{kind} ({' '.join('*' + suffix for suffix in suffixes)})"


class Documents(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self.window = window
        self.path: Path | None = None

    def choose_and_open(self) -> None:
        kinds = {tr("Lesson"): (lessons.SUFFIX,)} | {
            r.kind: r.suffixes for key in catalog.LABS for r in catalog.load(key).readers
        }
        known = sorted({suffix for suffixes in kinds.values() for suffix in suffixes})
        if path := self._ask_open(
            [_filter(tr("All that Pattern Lab reads"), known), *(_filter(*k) for k in kinds.items())]
        ):
            self.open(path)

    def open(self, path: Path) -> None:
        suffix = path.suffix.lower()
        if suffix == ".png":
            self._work(
                tr("Reading…"),
                lambda: self._carried(path),
                lambda shot: self._open_as_data(path) if shot is None else self.window.visit(shot),
            )
        elif suffix == lessons.SUFFIX:
            self._work(
                tr("Opening {name}…", name=path.name),
                lambda: lessons.read_lesson(path, catalog.scene_type),
                lambda s: self.take_lesson(s, path),
            )
        else:
            self._open_as_data(path)

    def recent(self) -> list[Path]:
        return [Path(name) for name in str(QSettings().value("recent", "")).splitlines()]

    def _note_recent(self, path: Path) -> None:
        names = dict.fromkeys(map(str, [path.resolve(), *self.recent()]))
        QSettings().setValue("recent", "\n".join(list(names)[:MOST_RECENT]))

    def _carried(self, path: Path) -> SavedScene | None:
        with about(path):
            return carried_scene(path, catalog.scene_type)

    def _open_as_data(self, path: Path) -> None:
        suffix = path.suffix.lower()
        readers = ((key, reader) for key in self._labs() for reader in catalog.load(key).readers)
        self._take_in(path, ((key, partial(reader.read, path)) for key, reader in readers if suffix in reader.suffixes))

    def receive(self, data: QMimeData) -> None:
        """Something dropped or pasted."""
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        for path in files:
            self.open(path)
        if files:
            return
        # A spreadsheet offers its cells both as text and as a picture.
        if data.hasText() and data.text().strip() and not data.hasUrls():
            self._paste("paste_text", data.text())
        elif data.hasImage():
            image = QImage(data.imageData()).convertToFormat(QImage.Format.Format_RGBA8888)
            self._paste("paste_image", np.array(image.constBits()).reshape(image.height(), image.width(), 4))
        else:
            self.window.banner.alert(tr("There is no table, text, image or file to take in."))

    def paste(self) -> None:
        self.receive(QApplication.clipboard().mimeData() or QMimeData())

    def serve(self, request: OpenFile | EditText | ProcessFiles | Download) -> None:
        page = self.window.page
        if isinstance(request, EditText):

            def take(text: str) -> None:
                result = request.apply(page.scene, text)
                page.apply(lambda _: result)

            TextDialog(self.window, request, take).open()
        elif isinstance(request, Download):
            self.download(request)
        elif isinstance(request, ProcessFiles):
            self._process(request)
        elif path := self._ask_open([_filter(request.reader.kind, request.reader.suffixes)]):
            self._take_in(path, [(page.key, partial(request.reader.read, path))], request.reader in page.lab.readers)

    def save(self, choose: bool = False, then: Callable[[], Any] | None = None) -> None:
        self.window.finish_typing()
        path = self.path
        if choose or path is None:
            path = self._ask_save(path.name if path else tr("Untitled.lesson"), {lessons.SUFFIX: tr("Lesson")})
        if path is None:
            return
        lesson, snapshot = self.window.lesson(), self.window.workspace.scenes

        def saved(_: None) -> None:
            self.path = path
            self.window.workspace.mark_saved(snapshot, lesson.scenes)
            self._note_recent(path)
            self.window.show_state()
            self.window.banner.note(tr("Saved {path}", path=path))
            if then:
                then()

        self._work(tr("Saving…"), lambda: lessons.write_lesson(path, lesson), saved)

    def may_drop_work(self, retry: Callable[[], Any]) -> bool:
        """Asks if there is unsaved work. When the answer is to save it, `retry` is called once it is saved."""
        self.window.finish_typing()
        if not self.window.workspace.unsaved:
            return True
        buttons = QMessageBox.StandardButton
        answer = QMessageBox.question(
            self.window,
            "Pattern Lab",
            tr("Save your changes as a lesson?"),
            buttons.Save | buttons.Discard | buttons.Cancel,
            buttons.Save,
        )
        if answer == buttons.Save:
            self.save(then=retry)
        return answer == buttons.Discard

    def export(self) -> None:
        page = self.window.page
        if page.slide is None:
            return
        page.timeline.pause()
        dialog = ExportDialog(self.window, page.slide.frame, page.saved(), self.window.chores)
        dialog.accepted.connect(lambda: self._export(dialog.suffix, dialog.look, dialog.extent.currentText()))
        dialog.open()

    def copy_figure(self) -> None:
        shot, projector = self.window.page.saved(), self._projector()
        width, height = self.window.page.view.page_size
        look = Look((round(2 * width), round(2 * height)), theme())

        def copied(image: QImage) -> None:
            QApplication.clipboard().setImage(image)
            self.window.banner.note(tr("Copied the figure."))

        self._work(tr("Copying…"), lambda: render(projector.slide(shot.scene, shot.step).frame, shot, look), copied)

    def worksheet(self) -> None:
        seed, chosen = QInputDialog.getInt(
            self.window, tr("Worksheet"), tr("Each seed gives other numbers. Seed:"), 1, 0
        )
        if chosen and (path := self._ask_save(f"worksheet-{seed}.pdf", {".pdf": FORMATS[".pdf"]})):
            self._write(path, lambda: write_worksheet(path, seed))

    def screenshot(self) -> None:
        self.window.banner.hide()
        image = self.window.grab().toImage()
        if path := self._ask_save("pattern-lab.png", {".png": FORMATS[".png"]}):
            self._write(path, lambda: write_bytes(path, png_bytes(image)))

    def download(self, download: Download) -> None:
        self.window.finish_typing()
        scene, projector = self.window.page.scene, self._projector()
        kinds = {suffix: suffix[1:].upper() for suffix in download.suffixes}
        if path := self._ask_save(download.name + download.suffixes[0], kinds):
            suffix = path.suffix.lower()
            self._write(path, lambda: write_bytes(path, download.content(scene, lambda: projector.run(scene), suffix)))

    def _export(self, suffix: str, look: Look, extent: str) -> None:
        shot, projector, scenes = self.window.page.saved(), self._projector(), self.window.lesson().in_order
        if extent == WHOLE_LESSON:
            if slides := self._ask_save("lesson.pdf", {".pdf": FORMATS[".pdf"]}):
                self._write(slides, lambda: write_slides(slides, scenes, look))
        elif chosen := self._ask_save(shot.lab + suffix, {suffix: FORMATS[suffix], **FORMATS}):
            numbered = extent == EACH_STEP and chosen.suffix.lower() != ".gif"
            path = chosen.with_stem(f"{chosen.stem}-{EVERY_STEP}") if numbered else chosen
            if numbered and (
                taken := next(path.parent.glob(f"{glob.escape(chosen.stem)}-[0-9][0-9][0-9]{chosen.suffix}"), None)
            ):
                self.window.banner.alert(tr("{taken} exists already: choose another name.", taken=taken))
            else:
                bare = path.suffix.lower() == ".png" and not look.with_data and publishable(shot.scene) is None
                remark = "\n" + tr("Your data stayed out of it, so it will not reopen as a scene.") if bare else ""
                self._write(path, lambda: write_figure(path, projector, shot, look), remark)

    def _projector(self) -> Projector:
        page = self.window.page
        return (
            Projector(page.lab, page.slide.scene, page.slide.run)
            if page.slide and not page.slide.rough
            else Projector(page.lab)
        )

    def _labs(self) -> list[str]:
        return list(dict.fromkeys([self.window.page.key, *catalog.LABS]))

    def _paste(self, kind: str, content: Any) -> None:
        takers = ((key, getattr(catalog.load(key), kind)) for key in self._labs())
        self._take_in(content, ((key, partial(take, content)) for key, take in takers if take))

    def _take_in(self, source: Any, readers: Iterable[tuple[str, Callable[[], Edit]]], previewed: bool = True) -> None:
        """The first lab that can use it gets it, so a text is a table, a sequence or a corpus by what is in it."""
        scenes = self.window.workspace.scenes

        def work() -> tuple[str, Edit | Problem]:
            refusals: list[tuple[str, Edit | Problem]] = []
            for key, read in readers:
                try:
                    with about(source if isinstance(source, Path) else tr("The clipboard")):
                        change = read()
                        change(scenes.get(key) or catalog.load(key).opening_scene())
                    return key, change
                except Problem as problem:
                    refusals.append((key, problem))
            if not refusals:
                raise Problem(tr("{path}: Pattern Lab does not read this kind of file", path=source))
            return refusals[0]

        def put(found: tuple[str, Edit | Problem]) -> None:
            key, change = found
            take = catalog.load(key).readers[0].take_table if previewed and isinstance(source, Path | str) else None
            if isinstance(change, Problem):
                in_sight = key == self.window.page.key and not self.window.presenter.active
                if take and in_sight and (isinstance(source, str) or source.is_file()):
                    self.window.table_import.begin(source, key, take, str(change))
                else:
                    self.window.show_failure(change)
                return
            self.window.show_lab(key)
            self.window.page.apply(lambda scene: GoTo(change(scene), None))
            if take:
                self.window.table_import.begin(source, key, take)

        self._work(tr("Reading…"), work, put)

    def take_lesson(self, lesson: Lesson, path: Path | None = None) -> None:
        if self.may_drop_work(lambda: self.take_lesson(lesson, path)):
            self.path = path
            self.window.open_lesson(lesson)
            if path:
                self._note_recent(path)

    def _process(self, request: ProcessFiles) -> None:
        kinds = _filter(request.reader.kind, request.reader.suffixes)
        paths = [
            Path(name)
            for name in QFileDialog.getOpenFileNames(self.window, tr("Choose the files"), self._folder(), kinds)[0]
        ]
        folder = paths and QFileDialog.getExistingDirectory(
            self.window, tr("Choose a folder for the results"), self._folder()
        )
        if not folder:
            return

        def finished(failures: Sequence[str]) -> None:
            done = tr(
                "Did {count} of {files}, into {folder}",
                count=len(paths) - len(failures),
                files=counted(len(paths), tr("{} file(s)")),
                folder=folder,
            )
            (self.window.banner.alert if failures else self.window.banner.note)("\n".join([done, *failures[:8]]))

        self._work(
            tr("Processing {files}…", files=counted(len(paths), tr("{} file(s)"))),
            lambda: request.work(paths, Path(str(folder))),
            finished,
        )

    def _write(self, path: Path, write: Callable[[], None], remark: str = "") -> None:
        self._work(
            tr("Writing {name}…", name=path.name),
            write,
            lambda _: self.window.banner.note(tr("Saved {path}{remark}", path=path, remark=remark)),
        )

    def _work(self, label: str, work: Callable[[], Any], done: Callable[[Any], None]) -> None:
        self.window.chores.queue(Job(work, done, label))

    def _folder(self) -> str:
        return str(QSettings().value("folder", ""))

    def _ask_open(self, filters: list[str]) -> Path | None:
        return self._chosen(
            QFileDialog.getOpenFileName(
                self.window, tr("Open"), self._folder(), ";;".join([*filters, tr("Any file (*)")])
            )[0]
        )

    def _ask_save(self, name: str, kinds: dict[str, str]) -> Path | None:
        filters = {_filter(kind, [suffix]): suffix for suffix, kind in kinds.items()}
        chosen, kind = QFileDialog.getSaveFileName(
            self.window, tr("Save"), str(Path(self._folder()) / name), ";;".join(filters)
        )
        path = self._chosen(chosen)
        if path is None or path.suffix.lower() in kinds:
            return path
        path = path.with_name(path.name + filters.get(kind, next(iter(kinds))))
        if path.exists():  # the dialog asked about another name than this
            self.window.show_failure(
                Problem(tr("{path} exists already: choose it by its full name to replace it", path=path))
            )
            return None
        return path

    def _chosen(self, name: str) -> Path | None:
        if not name:
            return None
        QSettings().setValue("folder", str(Path(name).parent))
        return Path(name)
