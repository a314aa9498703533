"""Recognises emoji reactions and recalls, which a mail client writes when its user presses a button."""

import re

from . import phrases
from .headers import Headers
from .mime import MimePart
from .parts import Content

_LONGEST_NOTICE = 1000
# Outlook sends no header or part of its own. It names the reaction's picture, or "0" if it is taken back.
_OUTLOOK_EMOJI = {
    "like": "👍",
    "heart": "❤️",
    "celebrate": "🎉",
    "laugh": "😆",
    "surprised": "😮",
    "sad": "😢",
    "0": "taken back",
}
_OUTLOOK_PICTURE = re.compile(r"\.office\.net/assets/reaction/(\w{1,30})\.")
_OUTLOOK_LINE = re.compile(r"\[([^\[\]]{1,30})\](\s*)(.+)")
_REACTED = re.compile(phrases.REACTED, re.I)
_RECALL = re.compile(phrases.RECALL, re.I)
_LINK = re.compile(r"\s?<?https?://\S+\s?")


def reaction_of(content: Content, text: str, cut: str) -> str:
    """Return the mail's reaction, or "" if it has none or its new `text` has a person's own words too."""
    if len(text) > _LONGEST_NOTICE or any(not file.inline for file in content.attachments):
        return ""
    if not content.reaction:
        return _outlook_reaction(content, text, cut)
    rest = _LINK.sub("", text)
    worded = [paragraph.strip() for paragraph in rest.split("\n\n") if re.search(r"[^\W\d]", paragraph)]
    is_clients = len(worded) == 1 and _is_stand_in(worded[0].replace(content.reaction, "").strip())
    return content.reaction if is_clients or not worded else ""


def _is_stand_in(words: str) -> bool:
    """Whether this is the sentence that a client adds for readers that cannot show a reaction."""
    is_one_sentence = len(words) < 120 and "\n" not in words and not re.search(r"\bI\b|^/|\w{3}[.!?] ", words)
    return is_one_sentence and bool("Gmail" in words or _REACTED.search(words))


def _outlook_reaction(content: Content, text: str, cut: str) -> str:
    """Return the emoji in Outlook's line above the quote: "[like]  Ana reacted to your message:"."""
    line = _OUTLOOK_LINE.fullmatch(text)
    is_lead_in = len(text) < 200 and text.endswith((":", "："))
    if not cut or not (line or is_lead_in):
        return ""
    above_quote = content.html()[:20_000].partition("RplyFwdMsg")[0]
    if picture := _OUTLOOK_PICTURE.search(f"{text} {above_quote}"):
        return _OUTLOOK_EMOJI.get(picture[1], picture[1])
    if not line or not is_lead_in or re.search(r"\bI\b", line[3]):
        return ""
    # A player may write "[sad] She turns away and says:", so the brackets are not enough.
    signs = (line[1] in _OUTLOOK_EMOJI, line[2] not in ("", " "), bool(_REACTED.search(line[3])))
    return _OUTLOOK_EMOJI.get(line[1], line[1]) if sum(signs) >= 2 else ""


def is_recall(mail: MimePart, headers: Headers, content: Content, text: str, cut: str) -> bool:
    """Whether this is Outlook's request to take an earlier mail back."""
    # Exchange writes a recall's properties into the headers that it keeps for voice mail.
    if content.is_recall or mail.header("x-callingtelephonenumber").upper().startswith("IPM."):
        return True
    # Without them: the subject is "Recall: S", and the only sentence has S in quotation marks.
    prefix, *recalled = re.split(r" ?[:：] ?", headers.subject, maxsplit=1)
    if not recalled or not recalled[0] or len(text) > _LONGEST_NOTICE:
        return False
    if not re.search(rf"""["'“”„«»「] ?{re.escape(recalled[0])} ?["'“”«»」]""", " ".join(text.split())):
        return False
    is_outlooks_new_mail = "thread-index" in mail and not (headers.references or cut or "\n\n" in text)
    return bool(_RECALL.fullmatch(prefix)) or (is_outlooks_new_mail and len(prefix) > 4)
