"""What fights on foot and in space share. Each is told twice: as the character sees it, and whole."""

from dataclasses import dataclass, field
from typing import Annotated

from traveller.arguments import Ask
from traveller.wording import paragraphs

TO_HIT = 8
LAST_ROUND = 9999

Fought = Annotated[int, Ask("Rounds already fought", low=0, high=LAST_ROUND, is_rare=True)]


@dataclass
class Log:
    """A fight's lines, twice over: `seen` for the player, and `whole` for the referee."""

    seen: list[str] = field(default_factory=list)
    whole: list[str] = field(default_factory=list)
    is_watched: bool = True
    """False once the character is past seeing anything."""

    def tell(self, seen: str, whole: str = "") -> None:
        if seen and self.is_watched:
            self.seen.append(seen)
        self.whole.append(whole or seen)

    def accounts(self, *advice: str) -> tuple[str, str]:
        """Return the player's account and the referee's."""
        seen, whole = (
            "\n".join(lines).replace("\n\n\n", "\n\n").strip() for lines in (self.seen, self.whole)
        )
        return seen, paragraphs(whole, *advice)
