"""Made-up names and prose. As in English, the nth word is 1/n as common as the first."""

import random
from functools import cache
from itertools import accumulate, product

_ENGLISH = (
    "the you and of to a in is it that ship your with on for at port as he she from cargo not but captain "
    "they have jump by an out up into crew one down what door there back then over fuel broker before "
    "night hold two asks says looks waits pays customs credits bar patrol signal rain contract stranger"
)
_SYLLABLES = ["".join(pair) for pair in product("bdfgklmnprstvz", "aeiou")]
VOCABULARY = 20_000


def _coined(number: int) -> str:
    """Return a made-up word, which is different for each number."""
    number = number * 7919 % len(_SYLLABLES) ** 3
    return "".join(_SYLLABLES[number // len(_SYLLABLES) ** place % len(_SYLLABLES)] for place in range(3))


def name_of(number: int) -> str:
    return f"{_coined(number + 1)}n {_coined(number + 1000)[:4]}r".title()


@cache
def vocabulary() -> list[str]:
    """Return all the words, the commonest first."""
    english = _ENGLISH.split()
    return english + [f"{_coined(number)}k" for number in range(VOCABULARY - len(english))]


class Author:
    def __init__(self, chance: random.Random, sentences: int) -> None:
        """Make a stock of this many sentences, from which texts are drawn."""
        self._chance = chance
        shares = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))
        self._stock = [
            " ".join(chance.choices(vocabulary(), cum_weights=shares, k=chance.randint(6, 18))).capitalize()
            + chance.choice("....?")
            for _ in range(sentences)
        ]

    def write(self, fewest: int, most: int) -> str:
        """Return from `fewest` to `most` sentences, of some 70 characters each, in paragraphs of four."""
        sentences = self._chance.choices(self._stock, k=self._chance.randint(fewest, most))
        return "\n\n".join(" ".join(sentences[at : at + 4]) for at in range(0, len(sentences), 4))
