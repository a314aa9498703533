"""Marks where words end in scripts that are written without spaces, which neither database knows.

Each character of such a script is indexed as a word, and is sought in a phrase with its neighbours.
"""

import re

# A control character: both databases take it for the end of a word, and it is easily taken out again.
BREAK = "\x1f"

_UNSPACED = (
    "\u0e00-\u109f"  # Thai, Lao, Tibetan, Myanmar
    "\u1780-\u17ff"  # Khmer
    "\u3005-\u3007\u3040-\u312f\u31f0-\u31ff\uff66-\uff9f"  # kana, Bopomofo
    "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"  # Chinese characters
    "\ua000-\ua48f"  # Yi
    "\uac00-\ud7a3"  # Korean, whose particles are joined to the word
    "\U0001f000-\U0001faff"  # emoji, the newer of which SQLite takes for letters
)
_WORD_END = re.compile(rf"(?<=[{_UNSPACED}])(?=\S)|(?<=\S)(?=[{_UNSPACED}])")


def with_breaks(text: str) -> str:
    """Put BREAK around each character of such a script. The result is at most twice as long."""
    return text if text.isascii() else _WORD_END.sub(BREAK, text)
