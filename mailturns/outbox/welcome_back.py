"""What the welcome says to a veteran: the player of a character who was brought in from an older game."""

from dataclasses import dataclass
from textwrap import shorten

from django.db.models import Q

from characters.models import Character
from mailturns.models import PastImport, Submission
from mailturns.story import Passage, last_reply, passage
from timelines.accounts import whereabouts
from timelines.checker import present

# In characters. A "story so far" may run to many pages, of which the last are what matters.
LONGEST_RECAP = 4000
LONGEST_OWN_WORDS = 300


@dataclass(frozen=True)
class Veteran:
    character: Character
    last: Passage | None
    """The last turn that has a reply."""
    is_waiting: bool

    @classmethod
    def of(cls, character: Character) -> "Veteran | None":
        brought_in = PastImport.objects.filter(Q(made=character) | Q(seated=character))
        if not (character.past_mails.exists() or brought_in.exists()):
            return None
        last = last_reply(character)
        waiting = Submission.objects.filter(part__character=character, part__is_open=True, withdrawn_at=None)
        return cls(character, passage(last) if last else None, waiting.exists())

    @property
    def heading(self) -> str:
        return f"Where we left off, in turn {self.last.number}" if self.last else ""

    @property
    def own_words(self) -> list[str]:
        """The start of the player's last mails in that turn. A quote of them must hold no dice to roll."""
        texts = self.last.submissions[-2:] if self.last else []
        shortened = (shorten(text, LONGEST_OWN_WORDS, placeholder="…") for text in texts if text)
        return [text.replace("[[", "[").replace("]]", "]") for text in shortened]

    @property
    def recap(self) -> str:
        """The reply or, of a long one, the last paragraphs."""
        prose = self.last.prose if self.last else ""
        if len(prose) <= LONGEST_RECAP:
            return prose
        end = prose[-LONGEST_RECAP:]
        return "… " + (end.partition("\n\n")[2] or end.partition(" ")[2] or end)

    @property
    def whereabouts(self) -> str:
        return whereabouts(present(self.character))

    @property
    def whose_move(self) -> str:
        if self.character.why_no_turns:
            return self.character.why_no_turns
        if self.is_waiting:
            return "Your last mail is with the referee, so there is no need to send it again."
        return f"It is your move: press Reply, and write what {self.character} says and does."
