"""How long the window's event loop is kept from running."""

import time

from PySide6.QtCore import Qt, QTimer


class Stalls:
    def __enter__(self):
        self.longest_ms, self._last = 0.0, time.perf_counter()
        self._timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer, timeout=self._tick)
        self._timer.start()
        return self

    def __exit__(self, *_):
        self._tick()
        self._timer.stop()

    def _tick(self):
        now = time.perf_counter()
        self.longest_ms, self._last = max(self.longest_ms, 1000 * (now - self._last)), now
