"""Sorts what a referee's answer quotes or repeats: the players' own words, and what must not go to them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from textwrap import shorten

from django.db.models import Q

from campaign.models import Note
from mailturns.commands.referees import CALL, Answer, read_answer
from mailturns.commands.vocabulary import Vocabulary
from mailturns.intake.checks import Arrival
from mailturns.intake.repeats import repeated_line
from mailturns.models import OutgoingMail, Turn
from mailturns.outbox.at_hand import ASKED, BEHIND, DEADLINES, EVENTS, MORE, THREADS, event_words
from mailturns.outbox.to_referees import HOW_TO_ANSWER, NOT_RELAYED
from mailturns.quotations import as_quotation
from mailturns.reading import Excerpt, Piece, Source, excerpts_in

# Marks where a quote stood, while the directives are read.
_QUOTE = "\x01"
# In a copy, the lists end where the status block or the footer begins.
_END = rf"(?=^={{24}}$|^{re.escape(HOW_TO_ANSWER[:20])}|\Z)"
_SECRETS = f"{re.escape(EVENTS)}|{re.escape(THREADS)}"
_HEADINGS = (DEADLINES, BEHIND, ASKED, EVENTS, THREADS)
_LISTS = re.compile(rf"^(?:{'|'.join(map(re.escape, _HEADINGS))})$(.*?){_END}", re.M | re.S)
_THREADS = re.compile(rf"^(?:{_SECRETS})$(.*?){_END}", re.M | re.S)
# What an honest answer may well say again: the words of a player's question, the referee's own words as a
# notice gives them back, and the purpose of an open roll.
_QUESTIONS = re.compile(rf"(?<=’s player asks:).*?{_END}", re.M | re.S)
_OWN_WORDS = re.compile(r"“[^“”]*”|^Roll dice: .*", re.M)
# A story may name the place, or what was rolled for. These lines count only with their label.
_LABELLED = re.compile(r"(?:Date|Place|Health|Cash|Due|Rolled by Xboat): ")
MOST_MAILS, MOST_THREADS, LONGEST_THREAD = 30, 200, 5_000
MOST_QUOTED_LINES = 5_000


class Quoting:
    """One answer by mail, compared with the turn and with what its referee was sent about it."""

    def __init__(self, arrival: Arrival, turn: Turn) -> None:
        self._arrival, self._turn = arrival, turn
        self._submissions = list(turn.submissions())
        self._is_scene = len(turn.characters) > 1
        self.doubts: list[str] = []
        self.own_words = ""
        """The prose without its quotations."""

    @cached_property
    def _sent(self) -> list[str]:
        """The copies and notices that the answer may quote, as they left, less the players' words."""
        token, answered = self._arrival.token, self._arrival.answered
        about = Q(token=token) | Q(token__part__turn=self._turn, token__person=token.person_id)
        mails = OutgoingMail.objects.filter(about, character__campaign=self._turn.campaign_id)
        newest = mails.order_by("-id").values_list("text", flat=True)[:MOST_MAILS]
        first = token.mails.order_by("id").values_list("text", flat=True)[:1]
        texts = list(dict.fromkeys([*([answered.text] if answered else []), *first, *newest]))
        for submission in self._submissions:
            texts = [text.replace(f":\n\n{submission.text}\n", ":\n\n", 1) for text in texts]
        return texts

    def _rows_in(self, section: re.Pattern[str]) -> list[str]:
        rows = (row for text in self._sent for found in section.findall(text) for row in found.split("\n"))
        return [row for row in dict.fromkeys(rows) if MORE not in row]

    @cached_property
    def _speakers(self) -> dict[Source, str]:
        return {Source(one.text): one.part.character.name for one in self._submissions}

    @cached_property
    def _lists(self) -> Source:
        return Source("\n".join(self._rows_in(_LISTS)))

    @cached_property
    def _sources(self) -> list[Source]:
        return [*self._speakers, self._lists, *map(Source, self._sent)]

    def read(self) -> Answer:
        """Read the answer. Its prose has the players' lines that it answers, and no more of our mail."""
        reading, vocabulary = self._arrival.reading, Vocabulary(self._arrival.token.character)
        text, other_text, quotes = reading.text, reading.other_text, list[list[Excerpt]]()
        if (exchange := reading.exchange) and reading.text.count("\n") <= MOST_QUOTED_LINES:
            text, quotes = self._sorted(exchange.pieces)
            self.doubts += filter(None, [exchange.doubt])
        else:
            self.doubts += filter(None, [reading.quote_doubt])
        if other := reading.other_exchange:
            other_text = "\n\n".join(piece.text for piece in other.pieces if not piece.is_quote)
        answer = read_answer(text, other_text, has_sure_breaks=reading.has_sure_breaks, vocabulary=vocabulary)
        self.own_words = answer.prose.replace(_QUOTE, "")
        if not quotes:
            return answer
        return replace(answer, prose=self._quoted(answer, quotes), note=_without_quotes(answer.note))

    def _excerpts(self, quote: str) -> list[Excerpt]:
        return list(excerpts_in(quote, self._sources))

    def _sorted(self, pieces: list[Piece]) -> tuple[str, list[list[Excerpt]]]:
        """Return the referee's own text, with a mark in place of each quote, and what each quote holds."""
        texts, quotes = list[str](), list[list[Excerpt]]()
        for piece in pieces:
            if piece.is_quote:
                texts.append(_QUOTE)
                quotes.append(self._excerpts(piece.text))
                continue
            above = quotes[-1][-1].source if quotes and quotes[-1] else None
            if piece.is_typed and (above not in self._speakers or self._has_players_line(piece.text)):
                self.doubts.append("Some of it was found inside the quoted mail.")
            elif piece.doubt and above not in self._speakers:
                self.doubts.append(piece.doubt)
            texts.append(piece.text.replace(_QUOTE, ""))
        if strange := next((one for quote in quotes for one in quote if not one.source), None):
            self.doubts.append(
                f"It holds a quoted line that is not in the player’s turn: “{_short(strange.words)}”."
            )
        return "\n\n".join(texts), quotes

    def _has_players_line(self, text: str) -> bool:
        """Whether text that seemed to be typed into an unmarked quote may be part of the quote after all."""
        theirs = (one.words for one in self._excerpts(text) if one.source in self._speakers)
        return any(len(words) > 20 or words.startswith("/") for words in theirs)

    def _quoted(self, answer: Answer, quotes: list[list[Excerpt]]) -> str:
        """Return the prose, with a quotation in place of each mark that has an answer below it."""
        first, *answers = answer.prose.split(_QUOTE)
        has_story = bool(self.own_words.replace(CALL, "").strip())
        parts = [first]
        for quote, below in zip(quotes, answers, strict=False):  # The others are below a /note.
            is_answered = has_story and bool(below.strip())
            if is_answered and quote and (line := self._listed_line(quote[-1])):
                self.doubts.append(f"You wrote below “{_short(line)}”, which is no part of the story.")
            parts += self._quotations([one for one in quote if is_answered or not one.source])
            parts.append(below)
        return "\n\n".join(filter(None, (part.strip("\n") for part in parts)))

    def _listed_line(self, excerpt: Excerpt) -> str:
        """Return the excerpt's last line if that is of a question, a wish or a plot thread, or heads them."""
        if excerpt.source is None or excerpt.source in self._speakers:
            return ""
        line = excerpt.words.strip().rpartition("\n")[2]
        return line if any(line in text for text in (self._lists.text, *_HEADINGS)) else ""

    def _quotations(self, quote: list[Excerpt]) -> Iterator[str]:
        """Yield the players' words and, for the draft, lines that may be the referee's own quotation."""
        for source, group in groupby(quote, lambda excerpt: excerpt.source):
            words = [excerpt.words for excerpt in group]
            if source is None:
                yield as_quotation("\n".join(words))
            elif speaker := self._speakers.get(source):
                if self._is_scene:
                    self.doubts.append(
                        f"It quotes {speaker}’s player, whose words the others in the scene have not seen. "
                        "To share them, send it from the reply page."
                    )
                yield as_quotation(" […] ".join(words), speaker if self._is_scene else "")

    def repeats(self, answer: Answer) -> Iterator[str]:
        """Yield a doubt if what the player would get has a line that was for the referee alone."""
        arguments = (text for call in answer.calls if not call.secret for text in call.arguments.values())
        shown = "\n".join([self.own_words, answer.place, *answer.changes, *arguments])
        # An event that the answer tells is a secret no longer.
        told = tuple(f". {event_words(news)}" for news in answer.news)
        if line := repeated_line(shown, (row for row in self._thread_lines() if not row.endswith(told))):
            yield f"It repeats a line of your notes: “{_short(line)}”. To send it, use the reply page."
        elif line := self._other_repeat(told):
            yield f"It repeats a line of Xboat’s mail to you, which may be quoted history: “{_short(line)}”."

    def _thread_lines(self) -> list[str]:
        """Return the threads and events as the copies had them, and the threads as they are now."""
        threads = Note.objects.filter(campaign=self._turn.campaign_id, is_thread=True, closed_at=None)
        texts = threads.values_list("text", flat=True)[:MOST_THREADS]
        return [
            *self._rows_in(_THREADS),
            *(row for text in texts for row in text[:LONGEST_THREAD].split("\n")),
        ]

    def _other_repeat(self, told: tuple[str, ...]) -> str:
        texts = self._sent if self._is_scene else [_QUESTIONS.sub("\n", text) for text in self._sent]
        untold = (row for text in texts for row in text.split("\n") if not row.endswith(told))
        rows = _OWN_WORDS.sub("\n", "\n".join([NOT_RELAYED, ASKED, THREADS, *untold])).split("\n")
        packed = "".join(self.own_words.split())
        if row := next((row for row in rows if _LABELLED.match(row) and "".join(row.split()) in packed), ""):
            return row
        names = {character.name for character in self._turn.characters}
        others = (row for row in rows if row not in names and (self._is_scene or not _LABELLED.match(row)))
        return repeated_line(self.own_words, others)


def _without_quotes(text: str) -> str:
    return re.sub(rf"\s*{_QUOTE}\s*", "\n\n", text).strip()


def _short(line: str) -> str:
    return shorten(line[:200].removeprefix("- "), 60, placeholder="…").rstrip(".")
