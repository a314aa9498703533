"""The campaign's own words that a referee's line may use: skills, snippets, events and the names of NPCs."""

import re
from functools import cached_property

from campaign.models import Snippet
from characters.actions import character_meant
from characters.models import Character
from characters.sheets import sheet_of
from mailturns.actions.turns import open_part
from timelines.happenings import untold_news
from timelines.models import Appearance, News, Npc
from traveller.errors import Refusal
from traveller.names import choose, name_key, suggestion
from traveller.sheets import Sheet

LONGEST_NAME = 100


def _opening(text: str) -> str:
    """Return a text's words without case, marks or articles, each followed by a space."""
    return "".join(
        f"{word} " for word in re.findall(r"\w+", name_key(text)) if word not in ("a", "an", "the")
    )


class Vocabulary:
    """The words for a reply to one character. Each kind is loaded when a line first needs it."""

    def __init__(self, character: Character | None = None) -> None:
        self.character = character

    @cached_property
    def sheet(self) -> Sheet:
        return sheet_of(self.character) if self.character else Sheet()

    @cached_property
    def cast(self) -> list[Character]:
        return open_part(self.character).turn.characters if self.character else []

    def cast_for(self, line: str) -> list[Character]:
        """Return those whom the line may name as acting. Only one with a colon names anybody."""
        return self.cast if ":" in line else []

    def sheet_for(self, line: str) -> Sheet:
        """Return the sheet of whoever is named just before the line's colon, or else the character's own."""
        words = line.partition(":")[0].split()
        # The name follows one word, or two if the first is /secret.
        named = (character_meant(" ".join(words[start:]), self.cast_for(line)) for start in (1, 2))
        member = next(filter(None, named), self.character)
        return sheet_of(member) if member and member != self.character else self.sheet

    @cached_property
    def snippets(self) -> dict[str, str]:
        found = Snippet.objects.filter(campaign=self.character.campaign_id) if self.character else []
        return {snippet.name: snippet.text for snippet in found}

    @cached_property
    def npcs(self) -> list[Npc]:
        return list(Npc.objects.filter(campaign=self.character.campaign_id)) if self.character else []

    @cached_property
    def untold(self) -> list[News]:
        if not self.character:
            return []
        cast = [one.pk for one in self.cast]
        return list(untold_news(self.character.campaign_id, cast).order_by("-id"))

    def news(self, typed: str) -> News:
        """Return the untold event or news that begins with these words. Its place may go before them."""
        wanted = _opening(typed)
        if not wanted.strip():
            raise Refusal("Give the first words of the event or the news.")
        found = [
            news
            for news in self.untold
            if any(_opening(text).startswith(wanted) for text in (news.text, f"{news.place} {news.text}"))
        ]
        found = [news for news in found if _opening(news.text) == wanted] or found
        if len(found) > 1:
            choices = " or ".join(
                f"“/tell {news.place}: {' '.join(news.text.split()[:12])}”" for news in found[:3]
            )
            raise Refusal(f"More than one event begins so. Write {choices}.")
        if not found:
            raise Refusal(f"No event or news that is still to be told begins with “{typed[:40]}”.")
        return found[0]

    def snippet(self, typed: str) -> str:
        """Return the words of the snippet with this name."""
        if not self.snippets:
            raise Refusal("This campaign has no snippets yet. They are written in its settings.")
        name = typed if typed in self.snippets else choose(typed, self.snippets, what="a snippet")
        return self.snippets[name].replace("\r\n", "\n")

    def appearance_after(self, npc: Npc, rest: str) -> tuple[Appearance | None, str]:
        """Read `before=Ana` after an NPC's name. Return Ana's first sight of them, and any other text."""
        if not (asked := re.fullmatch(r",? ?before ?= ?(.*)", rest, re.IGNORECASE)):
            return None, rest
        seen = list(npc.appearances.select_related("span__character"))
        character = character_meant(asked[1], {one.span.character for one in seen})
        if not character:
            raise Refusal(f"“{asked[1][:40]}” is not a character who has seen {npc}.")
        return next(one for one in seen if one.span.character == character), ""

    def npc(self, typed: str) -> tuple[Npc, str]:
        """Return the NPC whose name the text begins with, and the rest of the text."""
        if not self.npcs:
            raise Refusal("This campaign has no NPCs yet. They are added under Notes.")
        named = {name_key(npc.name): npc for npc in self.npcs}
        ends = [match.start() for match in re.finditer(r"\W|$", typed) if match.start() <= LONGEST_NAME]
        for end in reversed(ends):
            if npc := named.get(name_key(typed[:end])):
                return npc, typed[end:] if typed[:end] == typed[:end].rstrip() else f" {typed[end:]}"
        advice = suggestion(typed, [npc.name for npc in self.npcs]) or " Add them under Notes first."
        raise Refusal(f"“{typed[:40]}” is not one of this campaign’s NPCs.{advice}")
