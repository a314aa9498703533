"""Tells, for a summary, how an attempt went. Its purpose is typed freely, and may be any part of speech."""

import re

from traveller.cepheus import usual_trait
from traveller.names import find
from traveller.procedures import Play
from traveller.skills import GURPS_TRAITS, SKILLS, TRAITS, skill_name, trait_name
from traveller.summaries import brief

TURNS = {"bad": "Something else goes wrong.", "good": "Some good luck comes with it.", None: ""}
LONGEST_DEED = 16

_VERBS = """
    aim analyse analyze appraise argue arm ask attack avoid balance bandage bargain beat bind blend block
    bluff board break bribe bring build bury buy bypass calculate call calm carry catch charm chart chase
    cheat check clear climb close con conceal contact convince cook copy crack crawl cross cure cut deceive
    decipher decode decrypt defuse detect diagnose dig disable disarm disguise distract dive dock dodge drag
    draw drive duck eavesdrop enter escape estimate evade examine explain fake fast-talk fight figure find
    fire fix flee fly follow fool force forge free gamble gather get give go grab guess hack haggle hail
    haul hear help hide hire hit hold hotwire hunt identify impress inspect interrogate intimidate
    investigate jam jump jury-rig keep kick knock land launch lead leap learn leave lie lift listen load
    locate lock look lose make map mend move navigate negotiate notice open operate outrun outwit overhear
    override pass patch persuade pick pilot plant play plot program pry pull push put question reach read
    recall recognise recognize recruit remember remove repair rescue research resist restart restore revive
    ride rig run sabotage sail save scale scan scout seal search seduce see sell send set shake shoot shut
    signal slip smuggle sneak solve spot stabilise stabilize stand start stay steal steer stop study
    survive swim tail take talk throw tie trace track translate treat trick turn unlock use vault wake
    walk watch weld win work wrestle
"""
_IS_VERB = re.compile(rf"(?i)(?:{'|'.join(_VERBS.split())})(?: |$)(?!check|roll|test|throw|skill)")
_LEAD = re.compile(r"(?i)^(?:I(?:['’]ll| will)? )?(?:(?:try|trying|attempt|attempting|want) )?(?:to )?")
# From the first word about the dice on, with whatever leads up to it.
_RULE_TALK = re.compile(
    r"(?i)[\s,;:(\[—-]*(?:\b(?:with|on|at|an?|against|needs|using|rolling|for)\s+)*"
    r"(?:\b\d*d\d+\b|\b\d+d\b|\b\d+\+|(?<!\w)[-+−]\d|\b(?:DM|TN|vs|difficulty|target number|boon|bane"
    r"|(?:dis)?advantage(?! of))\b|(?<=[,;:(\[])\s*(?:easy|average|routine|difficult|formidable)\b).*"
)
_OWN = {"my": "their", "your": "their", "me": "them", "myself": "themself", "yourself": "themself"}


def plain_words(typed: str) -> str:
    """Return a purpose's first words in the third person, less what it says of dice or modifiers."""
    words = brief(_RULE_TALK.sub("", typed), LONGEST_DEED).strip(" .!?,;:")
    return re.sub(rf"(?i)\b({'|'.join(_OWN)})\b", lambda word: _OWN[word[0].lower()], words)


def trying(play: Play, purpose: str, skill: str = "", *, several: bool = False) -> str:
    """Return words to follow a name, such as `tries to pick the lock` or `tries the landing`."""
    tries, makes = ("try", "make") if several else ("tries", "makes")
    deed = _LEAD.sub("", plain_words(purpose)) or brief(skill)
    lowered, ability = deed[:1].lower() + deed[1:], re.sub(r"(?i) (check|roll|test|throw|skill)$", "", deed)
    if not deed:
        return f"{makes} the attempt"
    if _is_ability(play, ability):
        named = ability if trait_name(ability) in (*TRAITS, *GURPS_TRAITS.values()) else f"{ability} skill"
        return f"{'call' if several else 'calls'} on their {named}"
    if _IS_VERB.match(deed):
        return f"{tries} to {lowered}"
    if re.match(r"(?i)(the|an?|their) |\w{3,}ing\b", deed):
        return f"{tries} {lowered}"
    return f"{makes} the attempt ({deed})"


def aim_of(sought: str, preposition: str) -> str:
    """Return words such as ` to find a buyer` or ` about the wreck`, or none if nothing is named."""
    lowered = sought[:1].lower() + sought[1:]
    if _IS_VERB.match(sought) and " " in sought:
        return f" to {lowered}"
    if re.match(r"(?i)(to|about|for|after) ", sought):
        return f" {lowered}"
    is_common = re.match(r"(?i)(the|an?|some|who|what|where|when|why|how|whether) ", sought)
    return sought and f" {preposition} {lowered if is_common else sought}"


def _is_ability(play: Play, words: str) -> bool:
    is_known = skill_name(words) in SKILLS or trait_name(words) in TRAITS or usual_trait(words)
    return bool(is_known) or words in GURPS_TRAITS.values() or find(play.sheet.skills, words) is not None


def attempt_told(play: Play, purpose: str, skill: str, *, success: bool, by_far: bool = False) -> str:
    result = "and succeeds" if success else "but fails"
    degree = (" brilliantly" if success else " badly") if by_far else ""
    return f"{brief(play.name)} {trying(play, purpose, skill)}, {result}{degree}."
