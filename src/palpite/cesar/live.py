"""A machine that keeps pace with a real clock, and takes typing as fast as it comes."""

from collections import deque

from palpite.cesar.clock import PER_MS, PER_SECOND, Clock
from palpite.cesar.keys import key_codes, without_strays
from palpite.cesar.machine import Machine

MAX_QUEUED_KEYS = 4096

_FRAME = 20 * PER_MS  # How much a busy machine runs at each call.
_MAX_SLICE = 300 * PER_MS  # Above the timer's longest period, so sleeping until a tick loses none.
_KEY_STEP = 2 * PER_MS  # How often queued keys are offered.
# A program that is never seen idle gets its next key this long after it frees the keyboard...
PATIENCE = 50 * PER_MS
# ...or this long, if it has not read the last one. It may mean to, or may want just any key.
UNREAD_PATIENCE = 500 * PER_MS


class Live:
    """Never sleeps or reads the time: the caller gives `now`, in seconds, and does the waiting."""

    def __init__(self, machine: Machine, now: float, queues_keys: bool = True) -> None:
        self.machine = machine
        self._queues_keys = queues_keys  # If not, they are lost as in the official simulator.
        self._clock = Clock(machine)
        self._origin = now  # The real time at which the virtual clock read zero.
        self._keys: deque[int] = deque()
        self._keyboard_freed: int | None = None

    @property
    def is_waiting(self) -> bool:
        """Whether the program has dealt with every key, and only waits."""
        return self._clock.idle and not self._keys

    def type(self, text: str) -> None:
        """Queues keys, dropping those beyond `MAX_QUEUED_KEYS`. Call `advance` next."""
        self._keys.extend(key_codes(without_strays(text))[: MAX_QUEUED_KEYS - len(self._keys)])

    def advance(self, now: float) -> float | None:
        """Does a bounded slice of the work that is due, and says when to call again.

        None means that nothing more will happen before a key is typed, or ever, once halted.
        """
        clock = self._clock
        due = round((now - self._origin) * PER_SECOND)
        if due > clock.now + _MAX_SLICE:  # The rest of the delay is forgotten, not owed.
            due = clock.now + _MAX_SLICE
            self._origin = now - due / PER_SECOND
        if clock.idle:  # New keys were not there while the machine waited.
            clock.run_until(due - _FRAME)
        while self._keys and not self._queues_keys:
            clock.press(self._keys.popleft())
        while self._keys and clock.now < due and not self.machine.halted:
            self._offer_key()
            clock.run_until(min(due, clock.now + _KEY_STEP))
        clock.run_until(due)
        wake = self._next_work()
        return None if wake is None else self._origin + (wake + _FRAME) / PER_SECOND

    def _offer_key(self) -> None:
        if self.machine.key_waiting:
            self._keyboard_freed = None
            return
        if self._keyboard_freed is None:
            self._keyboard_freed = self._clock.now
        if self._wants_key(free_for=self._clock.now - self._keyboard_freed):
            self._clock.press(self._keys.popleft())
            self._keyboard_freed = None

    def _wants_key(self, free_for: int) -> bool:
        """A clear TECST is not enough: the program may be yet to read TECDT, or to use the key."""
        clock = self._clock
        if self.machine.key_unread:
            return (clock.idle and clock.next_tick is None) or free_for >= UNREAD_PATIENCE
        return clock.idle or free_for >= PATIENCE

    def _next_work(self) -> int | None:
        clock = self._clock
        if self.machine.halted:
            return None
        if not clock.idle or (self._keys and not self.machine.key_waiting):
            return clock.now
        return clock.next_tick
