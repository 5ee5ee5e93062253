"""A progress bar that redraws on a terminal, and writes an occasional line anywhere else."""

from io import StringIO
from time import monotonic
from typing import TextIO

WIDTH = 30


class ProgressBar:
    def __init__(self, stream: TextIO | None) -> None:
        self.stream = stream or StringIO()
        self.redraws = self.stream.isatty()
        self.started: float | None = None
        self.due = 0.0

    def show(self, done: float, best: int) -> None:
        now = monotonic()
        if self.started is None:
            self.started = now
        if now < self.due:
            return
        self.due = now + (0.2 if self.redraws else 5)
        elapsed = now - self.started
        left = f", {_duration(elapsed * (1 - done) / done)} left" if elapsed and done else ""
        found = f"best {best} presses" if best else "no presses yet"
        line = f"[{'#' * int(done * WIDTH):.<{WIDTH}}] {done:4.0%}, {found}{left}"
        self.stream.write(f"\r{line}\x1b[K" if self.redraws else f"{line}\n")
        self.stream.flush()

    def close(self) -> None:
        if self.redraws and self.started is not None:
            self.stream.write("\r\x1b[K")


def _duration(seconds: float) -> str:
    """
    >>> _duration(42), _duration(600), _duration(9000)
    ('42 s', '10 min', '2.5 h')
    """
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
