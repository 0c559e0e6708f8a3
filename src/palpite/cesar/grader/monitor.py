"""A machine that reports chosen writes to listeners, and records the display's frames.

From the frames, `perceived_display` works out what a person would see on a flickering display.
"""

from collections import Counter, deque
from collections.abc import Callable
from typing import NamedTuple

from palpite.cesar.clock import PER_MS
from palpite.cesar.core import layout
from palpite.cesar.core.layout import MEMORY_SIZE, NOWHERE, VISOR
from palpite.cesar.machine import Machine, Stop, Variant

BLEND_WINDOW = 50 * PER_MS  # What changes faster than this, the eye blends.
DISPLAY = range(VISOR, MEMORY_SIZE)

_FAINTEST = 0.1  # The least part of that window for which a character must be lit to be seen.

Frames = list[tuple[str, int]]  # Each display in turn, and for how many instructions it was shown.


class Event(NamedTuple):
    """What one instruction did."""

    pc: int | None  # None for the pushes of an interrupt.
    written: range  # Empty unless it touches a watched address.
    read_key: bool
    former_sp: int | None  # If it wrote to R6.


class MonitoredMachine(Machine):
    def __init__(self, memory: bytes | bytearray, variant: Variant = Variant.CESAR16I) -> None:
        super().__init__(memory, variant)
        self.watched: list[range] = []
        self.listeners: list[Callable[[Event], None]] = []
        self._frames: deque[tuple[int, str]] = deque(maxlen=BLEND_WINDOW + 1)  # Since when, what.
        self._changes = 0

    @property
    def is_recording(self) -> bool:
        return bool(self._frames)

    def record_display(self) -> None:
        """Records the display now, and at each change until `stop_recording`."""
        if not self._frames or self._frames[-1][1] != self.display:
            self._frames.append((self.instructions, self.display))
            self._changes += 1

    def stop_recording(self) -> None:
        self._frames.clear()

    def recent_frames(self) -> Frames:
        """Those of the last `BLEND_WINDOW` instructions."""
        frames: Frames = []
        start, end = self.instructions - BLEND_WINDOW, self.instructions
        for since, display in reversed(self._frames):
            if end <= start:
                break
            frames.append((display, end - max(since, start)))
            end = since
        return frames[::-1]

    def snapshot(self) -> tuple[object, ...]:
        """A loop iteration that changes the display must be recorded, not skipped."""
        return (*super().snapshot(), self._changes)

    def run(self, budget: int, *, stop_at: int = NOWHERE, watch_timer: bool = False) -> Stop:
        state, end = self._state, self.instructions + budget
        spans = [*self.watched, DISPLAY] if self._frames else self.watched
        state[layout.WATCH_START] = min(span.start for span in spans) if spans else 0
        state[layout.WATCH_END] = max(span.stop for span in spans) if spans else 0
        while True:
            state[layout.WRITTEN_BYTES] = state[layout.READ_KEY] = 0
            state[layout.FORMER_SP] = NOWHERE
            stop = super().run(end - self.instructions, stop_at=stop_at, watch_timer=watch_timer)
            self._notify_listeners()
            if stop is not Stop.NOTICED:
                return stop

    def _notify_listeners(self) -> None:
        state = self._state
        start, size = state[layout.WRITTEN_AT], state[layout.WRITTEN_BYTES]
        pc, read_key, sp = state[layout.LAST_PC], state[layout.READ_KEY], state[layout.FORMER_SP]
        if not size and not read_key and sp == NOWHERE:
            return
        if self._frames:
            self.record_display()
        event = Event(
            pc=None if pc == NOWHERE else pc,
            written=range(start, start + size),
            read_key=bool(read_key),
            former_sp=None if sp == NOWHERE else sp,
        )
        for listener in self.listeners:
            listener(event)


def perceived_display(past: Frames, future: Frames) -> str:
    """The display now: as it was, or, once any cell has changed, as it will be.

    So it is never half drawn, and it changes neither early nor late, even while it flickers.
    """
    frames, earlier, later = past + future, _durations(past), _durations(future)
    before, after = _blend(earlier, frames), _blend(later, frames)
    for cell, (old, new) in enumerate(zip(before, after, strict=True)):
        has_gone = old != " " and all(display[cell] != old for display in later)
        has_come = old == " " and any(display[cell] == new for display in earlier)
        if old != new and (has_gone or has_come):
            return after
    return before


def _durations(frames: Frames) -> Counter[str]:
    durations: Counter[str] = Counter()
    for display, duration in frames:
        durations[display] += duration
    return durations


def _blend(durations: Counter[str], frames: Frames) -> str:
    """In each cell, the character that was lit longest, unless it only flashed."""
    cells, faintest = [], _FAINTEST * durations.total()
    for cell in range(len(DISPLAY)):
        lit: Counter[str] = Counter()
        for display, duration in durations.items():
            if display[cell] != " ":
                lit[display[cell]] += duration
        longest = lit.most_common(1)[0][0] if lit else " "
        is_seen = lit and (lit.total() > faintest or _is_redrawn(longest, cell, frames))
        cells.append(longest if is_seen else " ")
    return "".join(cells)


def _is_redrawn(character: str, cell: int, frames: Frames) -> bool:
    """Whether it goes out and comes back within `BLEND_WINDOW`."""
    gone_for: int | None = None  # Until it is first lit.
    for display, duration in frames:
        if display[cell] == character:
            if gone_for and gone_for < BLEND_WINDOW:
                return True
            gone_for = 0
        elif gone_for is not None:
            gone_for += duration
    return False
