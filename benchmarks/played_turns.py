"""The turns of a made-up history, in the order of play, with all the rows that each leaves behind."""

import random
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone

from benchmarks.bulk import Rows
from benchmarks.histories import History, Stored
from benchmarks.words import Author
from campaign.models import Campaign, Person
from characters.models import Change, Character, Roll, Working
from desk.models import SearchEntry
from mailturns.jobs import lanes
from mailturns.models import (
    Entry,
    IncomingMail,
    Original,
    OutgoingMail,
    Part,
    Reply,
    Seat,
    Submission,
    Token,
    Told,
    Turn,
)
from traveller.calendar import MONTH
from traveller.effects import Effect, parse_effects
from traveller.figures import format_number
from traveller.rules.ships.designs import settled

# Real time passes at about a third of the pace of the game's, which gives each player a turn a week.
PACE = 0.35
FIRST_SHEET = parse_effects(
    "trait Strength = 7\ntrait Dexterity = 9\ntrait Endurance = 8\nskill Pilot = 2\nskill Streetwise = 1\n"
    "credits +30,000 mustering out\ngear Cutlass +1\nsecret Psionic strength = 4"
)
SHIP = parse_effects("ship Far Margin = type Free Trader, 200 tons, jump 1, 1G, hold 82, tank 30")
# A reply makes one of these, or none, with equal chances.
CHANGES = parse_effects(
    "credits -120 a room\ncredits +900 a fee\ncredits -45 a bribe\ngear Ration +1\nlife -2\nfield Mood = wary"
)
_BASE32 = b"abcdefghijklmnopqrstuvwxyz234567" * 8


def play(campaign: Campaign, history: History, stored: Stored, author: Author, chance: random.Random) -> None:
    """Write the turns. Every third character awaits the referee, and every fourth has a ship."""
    now, last = timezone.now(), max(ends[-1] for ends in history.ends)
    with Rows() as rows:
        table = _Table(campaign, rows, author, chance)
        for who, time in stored.spans:
            character, span, ends = stored.cast[who], stored.spans[who, time], history.ends[who]
            at = now - timedelta(days=3, seconds=PACE * (last - time))
            if time == ends[0]:
                table.seat(character, span, FIRST_SHEET + (SHIP if who % 4 == 0 else []))
                continue
            effects = chance.choice([[], [chance.choice(CHANGES)]])
            if time == ends[-1] and who % 4 == 0:
                effects.append(settled(SHIP[0].name, (time - ends[0]) // MONTH - 1))
            table.closed_turn(character, span, effects, at)
        for who, character in enumerate(stored.cast):
            table.open_turn(character, now - timedelta(days=3 * chance.random()), written=who % 3 == 0)
    Character.objects.bulk_update(stored.cast, ["player"], batch_size=200)


class _Table:
    def __init__(self, campaign: Campaign, rows: Rows, author: Author, chance: random.Random) -> None:
        self.campaign, self.referee = campaign, campaign.founder
        self.add, self.author, self.chance = rows.add, author, chance
        # Keys are unique across campaigns, so the seed may not decide them.
        self.keys = random.Random()
        self.turns: dict[int, int] = {}
        self.tokens: dict[int, int] = {}

    def seat(self, character: Character, span: int, sheet: list[Effect]) -> None:
        character.player_id = self.add(Person, email=self._address(character))
        self.add(Seat, character_id=character.pk)
        self.turns[character.pk] = 0
        self.tokens[character.pk] = self.add(
            Token, value=self._code(24), person_id=character.player_id, character_id=character.pk
        )
        self._change(character, sheet, span_id=span)

    def closed_turn(self, character: Character, span: int, effects: list[Effect], at: datetime) -> None:
        turn, part = self._turn(character, at, span=span)
        self._submit(character, part, at)
        prose = self.author.write(4, 16)
        reply = self.add(
            Reply, turn_id=turn, author_id=self.referee.pk, draft_key=self._key(), prose=prose, sent_at=at
        )
        self.add(SearchEntry, campaign_id=self.campaign.pk, text=prose, reply_id=reply)
        number = self.turns[character.pk]
        self.add(Told, character_id=character.pk, turn=number, kind="reply", part_id=part, sent_at=at)
        self._change(character, effects, span_id=span, part_id=part, reply_id=reply)
        self._mail("reply", character, self._address(character), self.tokens[character.pk], at, part_id=part)

    def open_turn(self, character: Character, at: datetime, *, written: bool) -> None:
        _, part = self._turn(character, at, waiting_since=at if written else None)
        if written:
            self._submit(character, part, at)

    def _turn(
        self, character: Character, at: datetime, span: int | None = None, **more: Any
    ) -> tuple[int, int]:
        self.turns[character.pk] += 1
        number, is_open = self.turns[character.pk], span is None
        turn = self.add(Turn, campaign_id=self.campaign.pk, is_open=is_open, opened_at=at, **more)
        part = self.add(
            Part, turn_id=turn, character_id=character.pk, number=number, is_open=is_open, span_id=span
        )
        return turn, part

    def _submit(self, character: Character, part: int, at: datetime) -> None:
        """Write the player's mail, its receipt and the referee's copy. One mail in five rolls dice."""
        text, address, token = self.author.write(2, 8), self._address(character), self.tokens[character.pk]
        message_id = f"<{self._code(20)}@example.org>"
        mail = self.add(
            IncomingMail,
            lane=lanes.of_character(character.pk),
            due_at=None,
            attempts=1,
            state="filed",
            campaign_id=self.campaign.pk,
            token_id=token,
            sender=address,
            subject=f"Re: {character.name}",
            message_id=message_id,
            duplicate_key=self.keys.randbytes(32).hex(),
            received_at=at,
        )
        self.add(Original, mail_id=mail, raw=f"From: {address}\nMessage-ID: {message_id}\n\n{text}".encode())
        submission = self.add(Submission, part_id=part, mail_id=mail, text=text, received_at=at)
        self.add(SearchEntry, campaign_id=self.campaign.pk, text=text, submission_id=submission)
        if self.turns[character.pk] % 5 == 0:
            self._roll(character, submission)
        self._mail("receipt", character, address, token, at, answers_id=mail)
        answer = self.add(
            Token, value=self._code(24), person_id=self.referee.pk, character_id=character.pk, part_id=part
        )
        self._mail("copy", character, self.referee.email, answer, at, answers_id=mail)

    def _roll(self, character: Character, submission: int) -> None:
        faces = [self.chance.randint(1, 6), self.chance.randint(1, 6)]
        working = self.add(
            Working,
            campaign_id=self.campaign.pk,
            character_id=character.pk,
            turn=self.turns[character.pk],
            key=self._key(),
            rule="roll",
            by_player=True,
            players_account=f"2D: {sum(faces)}",
        )
        self.add(Roll, working_id=working, notation="2D", faces=faces, total=sum(faces))
        self.add(Submission.workings.through, submission_id=submission, working_id=working)

    def _mail(self, kind: str, character: Character, to: str, token: int, at: datetime, **links: int) -> None:
        code, text = self._code(20), self.author.write(1, 1)
        self.add(
            OutgoingMail,
            lane=f"{character.pk}:{to}",
            due_at=None,
            attempts=1,
            state="sent",
            kind=kind,
            automatic=kind == "receipt",
            campaign_id=self.campaign.pk,
            token_id=token,
            character_id=character.pk,
            to=to,
            subject=character.name,
            text=text,
            html=f"<p>{text}</p>",
            code=code,
            message_id=f"<{code}@xboat.localhost>",
            queued_at=at,
            sent_at=at,
            **links,
        )

    def _change(self, character: Character, effects: list[Effect], **links: int) -> None:
        for effect in effects:
            change = self.add(
                Change,
                character_id=character.pk,
                kind=effect.kind,
                name=effect.name,
                by="" if effect.by is None else format_number(effect.by),
                to=effect.to,
                note=effect.note,
            )
            self.add(Entry, change_id=change, **links)

    def _address(self, character: Character) -> str:
        return f"{character.name_key.replace(' ', '.')}@{self.campaign.slug}.example.org"

    def _code(self, length: int) -> str:
        return self.keys.randbytes(length).translate(_BASE32).decode()

    def _key(self) -> UUID:
        return UUID(bytes=self.keys.randbytes(16), version=4)
