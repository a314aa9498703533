"""The result of one of the doctor's checks."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """What one check saw. Something is wrong if there is something to fix."""

    check: str
    detail: str
    fix: str = ""

    @property
    def ok(self) -> bool:
        return not self.fix
