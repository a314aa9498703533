"""The stretch of chart time that is in view. Chart time is shared time, from the earliest start."""

from typing import NamedTuple

from traveller.calendar import DAY, MINUTE, YEAR

NARROWEST = 5 * MINUTE
WIDEST = 1_000_000 * YEAR


class TimeWindow(NamedTuple):
    start: int
    end: int

    @classmethod
    def of(cls, start: int, width: int) -> "TimeWindow":
        """Return the window with this start and width, or the nearest to it within the limits."""
        start = min(max(start, -WIDEST), WIDEST)
        return cls(start, start + min(max(width, NARROWEST), WIDEST))

    @classmethod
    def around(cls, *moments: int) -> "TimeWindow":
        """Return a window that holds these moments with a margin, or a day if they are all the same."""
        width = max(moments) - min(moments)
        width = max(width * 11 // 10, NARROWEST) if width else DAY
        return cls.of((min(moments) + max(moments) - width) // 2, width)

    @property
    def width(self) -> int:
        return self.end - self.start

    def holds(self, moment: int) -> bool:
        return self.start <= moment <= self.end

    def share(self, moment: int) -> float:
        """Return how far across the window a moment is: 0 at the left edge and 1 at the right."""
        return (moment - self.start) / self.width

    def clip(self, moment: int) -> float:
        return min(max(self.share(moment), 0), 1)

    def resized(self, width: int, pivot: int) -> "TimeWindow":
        """Zoom, with the pivot staying where it is on the screen."""
        width = min(max(width, NARROWEST), WIDEST)
        return self.of(pivot - round(self.share(pivot) * width), width)

    def moved(self, share: float) -> "TimeWindow":
        return self.of(self.start + round(share * self.width), self.width)
