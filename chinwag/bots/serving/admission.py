"""How much a worker takes on: messages waiting, in all and in one conversation, and their rate."""

from collections import Counter, OrderedDict
from collections.abc import Callable
from time import monotonic

from chinwag.errors import BusyError

MOST_WAITING, MOST_WAITING_IN_ONE = 1000, 50
MOST_CLIPS, MOST_CLIPS_IN_ONE = 16, 3  # they are large, and slow to hear
REMEMBERED = 20_000  # senders. The ones forgotten have been silent the longest.


class Rate:
    """A token bucket for each sender."""

    def __init__(self, burst: int, a_minute: int) -> None:
        self._burst, self._a_minute = burst, a_minute
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, sender: str) -> None:
        now = monotonic()
        tokens, then = self._buckets.pop(sender, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._a_minute / 60)
        self._buckets[sender] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > REMEMBERED:
            self._buckets.popitem(last=False)
        if tokens < 1:
            raise BusyError(
                f"Too many messages: the limit is {self._a_minute} a minute. Wait a moment.", True
            )


class Waiting:
    """The messages that have been taken and not yet answered."""

    def __init__(self, most: int = MOST_WAITING, most_in_one: int = MOST_WAITING_IN_ONE) -> None:
        self.total, self._most, self._most_in_one = 0, most, most_in_one
        self._each: Counter[str] = Counter()

    def check(self, conversation: str) -> None:
        if self._each[conversation] >= self._most_in_one:
            raise BusyError(
                f"{self._most_in_one} messages are waiting in this conversation already.", True
            )
        if self.total >= self._most:
            raise BusyError("The bot is too busy. Try again in a moment.")

    def add(self, conversation: str) -> Callable[[], None]:
        """Returns what to call when it has been answered."""
        self.total += 1
        self._each[conversation] += 1

        def remove() -> None:
            self.total -= 1
            self._each[conversation] -= 1
            if not self._each[conversation]:
                del self._each[conversation]

        return remove
