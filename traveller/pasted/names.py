"""Tells a person's name from other words."""

import re

from traveller.pasted.belongings import cash_in
from traveller.pasted.traits import trait_called
from traveller.pasted.words import SERVICE, is_known_skill, label_of

_SMALL_WORD = re.compile("d[aeiu]|del|della|der|v[ao]n|of|the|l[ae]|[ae]l|bin|ibn|ap|haul?t|zu|y")
_NO_NAME = re.compile(
    r"^(?:hi|hello|hey|dear|greetings|good|thanks|thank|cheers|regards|best|re|fwd|subject|page|male|female)\b|"
    r"\b(?:sheets?|history|characters?|npcs?|traveller|cepheus|mongoose|list|exported|report|generated|data)\b",
    re.IGNORECASE,
)
_RANKS_FIRST = re.compile(
    rf"(?:(?:\w{{1,20}} ){{1,2}}(?=officer |captain ))?(?:{SERVICE.pattern} ){{1,6}}", re.IGNORECASE
)
_WORD = re.compile(r"""["'(]?(?:(?:[a-z]{1,5}[-'])?[^\W\d_a-z][\w'.-]{0,30}|[1-4](?:st|nd|rd|th))["')]?""")


def is_name(text: str) -> bool:
    """Whether this is a few capitalised words that are no label, skill, rank or greeting."""
    words = text.split()
    if not 0 < len(words) <= 9 or len(text) > 100 or _NO_NAME.search(text) or cash_in(text) is not None:
        return False
    if label_of(text) or trait_called(text) or is_known_skill(text) or is_service(text):
        return False
    own = _RANKS_FIRST.sub("", text, count=1).split()
    return all(_WORD.fullmatch(word) or _SMALL_WORD.fullmatch(word) for word in own) and not re.search(
        r"-\d$", text
    )


def is_service(text: str) -> bool:
    """Whether this names only a career or a rank, as `Marine Sergeant` and `Scout (Surveyor)` do."""
    rest = SERVICE.sub("", text.partition("(")[0])
    return len(text) < 100 and bool(SERVICE.match(text)) and not rest.strip(" /-")


def rank_and_name(text: str) -> tuple[str, str]:
    """Split `Navy Commander Ysolde Tarrakin`. `Captain Hale` stays whole, since that is what he is called."""
    found = _RANKS_FIRST.match(text)
    if found and " " in text[found.end() :]:
        return found[0].strip(), text[found.end() :]
    return "", text
