"""How long each step of a turn took."""

from time import perf_counter


class Stopwatch:
    def __init__(self) -> None:
        self._started = self._last = perf_counter()
        self._laps: dict[str, float] = {}

    def lap(self, step: str) -> None:
        now = perf_counter()
        self._laps[step], self._last = now - self._last, now

    def timings(self) -> dict[str, float]:
        seconds = self._laps | {"total": perf_counter() - self._started}
        return {step: round(taken * 1000, 2) for step, taken in seconds.items()}
