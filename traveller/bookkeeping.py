"""Says in words what the change lines mean that only the rules write, such as `market Buying = rolled 5`.

The stored lines keep their form. This is only how they are shown.
"""

import re
from contextlib import suppress

from traveller.calendar import MONTH, WEEK
from traveller.deadlines import read_deadline
from traveller.durations import write_moment
from traveller.errors import Refusal
from traveller.time_left import recurrence

_WEEKS = MONTH // WEEK
_PERIODS = re.compile(r"(?<=, )periods? (\d{1,9})(?: to (\d{1,9}))?(?=: )")
# What a line means, by the pattern of the whole line.
_MEANINGS = {
    r"market Buying = rolled (\d+) at (.+)": "The dice showed {0} for the price of buying cargo at {1}, "
    "and that holds until the next jump.",
    r"market Selling = rolled (\d+) at (.+)": "The dice showed {0} for the price of selling cargo at {1}, "
    "and that holds until the next jump.",
    r"market Traffic = rolled (\d+) at (.+)": "The dice showed {0} for the passengers and freight at {1}, "
    "and that holds until the next jump.",
    r"market Offers = .+ at (.+)": "What is left on offer at {0} is noted until the next jump.",
    r"market Customs = passed at (.+)": "Customs at {0} missed the contraband, and will not look again.",
    r"market Customs = caught at (.+)": "Customs at {0} know of the contraband.",
    r"business = (\d+)%": "These four weeks will bring {0}% of the ship’s usual revenue.",
    r"fares \+([\d,.]+)": "Cr{0} of these four weeks’ usual revenue has already come in as fares.",
    r"raid = (.+)": "The subsector of {0} is on alert for pirates for a month.",
    r"heard (.+?) = (.+?) \| ([^|]*[^| .]).*": "Hears a rumour from “{0}”: {1} ({2}).",
    r"npc (.+?) = (.+)": "{0} is kept as an NPC: {1}",
    r"home (.+?) = (.+)": "{0} is usually found at {1}.",
    r"thread (.+?) = (.+)": "A plot thread opens, for you alone. {0}: {1}",
    r"jumps \+1": "The ship has made one more jump since it was last serviced.",
    r"due (.+) = (?:settled|met 1 time)": "The deadline “{0}” is dealt with.",
    r"due (.+) = met (\d+) times": "The deadline “{0}” has fallen due {1} times.",
    r"due (.+) = put off (.+)": "The deadline “{0}” is put off by {1}.",
    r"due (.+) = shared": "The player can now see the deadline “{0}”.",
    r"due (.+) = unshared": "The player can no longer see the deadline “{0}”.",
    r"jumps = 0": "The ship has just been serviced.",
}


def weeks_of(first: int, last: int) -> str:
    """Name a run of four-week periods, counted from 1, such as `weeks 5 to 8 of play`."""
    return f"weeks {(first - 1) * _WEEKS + 1} to {last * _WEEKS} of play"


def plain_note(note: str) -> str:
    """Return a ledger's note, with the periods of a ship's upkeep told as weeks."""
    return _PERIODS.sub(lambda found: weeks_of(int(found[1]), int(found[2] or found[1])), note)


def _deadline_set(line: str) -> str:
    with suppress(Refusal):
        if (match := re.fullmatch(r"due ([^=]+) = (.+)", line)) and (one := read_deadline(*match.groups())):
            when = ", and then ".join(filter(None, [write_moment(one.at), recurrence(one)]))
            changes = f" It brings: {'; '.join(one.changes)}." if one.changes else ""
            return f"A deadline, “{one.name}”, is set for {when}.{changes}"
    return ""


def meaning(line: str) -> str:
    """Return a sentence that explains a change line, or a blank if the line speaks for itself."""
    if paid := re.fullmatch(r"upkeep (.+) = paid to period (\d{1,9})", line):
        week = int(paid[2]) * _WEEKS
        when = f"the end of week {week} of play" if week else "the start of play"
        return f"The {paid[1]}’s bills are paid up to {when}."
    found = ((re.fullmatch(pattern, line), words) for pattern, words in _MEANINGS.items())
    return next((words.format(*match.groups()) for match, words in found if match), _deadline_set(line))
