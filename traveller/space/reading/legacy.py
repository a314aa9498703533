"""Cuts the lines of a sector file that has no headings. Widths vary, so each field is known by its shape.

Alder   0101 B544612-9  S Ag Ni      A  213 Im G2 V       the usual order
Alder   0101 B544612-9  S Agricultural.  A G              as first printed, with G for a gas giant
0101 Alder   B544612-9  Ag Ni   213  S  Im  A  G2 V       hex first, with the base after the PBG
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from traveller.errors import Refusal
from traveller.space.codes import UWP, WRITTEN_UWP

_NAME_FIRST = re.compile(
    rf"(?P<name>.*?)(?P<hex>[0-9]{{4}})\s*(?P<uwp>{WRITTEN_UWP})(?![0-9a-z])(?P<rest>.*)"
)
# A name such as TREMOUS-X has a profile's shape, but no digit.
_HEX_FIRST = re.compile(
    rf"\s*(?P<hex>[0-9]{{4}})\s(?P<name>.*?)(?=\S{{0,6}}[0-9?]|.XXX)"
    rf"(?P<uwp>{WRITTEN_UWP})(?![0-9a-z])(?P<rest>.*)"
)
_NO_ZONE = "[C-EH-QSTV-Z]"
# A letter that could be a zone is a base only if it is close to the profile.
_BASES = re.compile(rf"(?:\s{{0,3}}(?:[A-Z0-9*-]|[A-Z]{{2}})|\s+{_NO_ZONE})(?: {{1,2}}{_NO_ZONE})*(?!\S)")
# The zone may touch the PBG, and the PBG its allegiance.
_PBG = re.compile(r"(?:(?<!\S)|(?<=\s[ARGFUB]))([0-9X?][0-9A-FX?]{2})(?=\s|$|[A-Z][a-z]\b)")
_ZONE = re.compile(r"(?<![A-Za-z:])[ARGFUB]$")
_MARKS = re.compile(r"(?<!\S)(?:(?P<zone>[ARGFU])\s*G|G(?:\s+(?P<late_zone>[AR]))?)(?:\s+\*)*$")
_STAR = r"(?:[OBAFGKM][0-9]|(?:D[ABFGKM]?|BD|Un)(?!\S))"
_AFTER_PBG = re.compile(
    r"(?:\s+[0-9]{1,2}(?!\S))?"  # how many worlds the system has
    r"(?P<letters>(?:\s+[A-Z2*](?!\S)){0,2})"
    rf"(?:\s{{0,2}}(?!{_STAR} ?[IVD])|\s+(?!{_STAR}))(?P<allegiance>\S{{2,4}})(?!\S)"
)
_ZONE_AFTER = re.compile(r"^\s*([ARGFU])(?!\S)|(?<!\S)([AR])\s*$")
_SECOND_SURVEY = re.compile(r"(.*?)\{[^{}]*\}\s+\S+\s+\[\S{4}\]\s+\S+\s+(\S+)\s+([ARGFUB-])\s*")
_STRAY_ZONE = re.compile(r"(?<!\S)[AR](?!\S)")
_STRAY_CODE = re.compile(r"(?<!\S)[A-Z](?!\S)")
_ZONE_IN_WORDS = re.compile(r"(?i:\b(red|amber) zone\b)|(?<!\S)(?i:(red|amber))\.?\s*$")


@dataclass(frozen=True)
class LegacyLines:
    """The layout of a file with no headings. It is judged from all lines, since one may not show it."""

    hex_first: bool
    has_pbgs: bool
    marks_gas_giants: bool
    """Whether a line ends in G if it has a gas giant, so that a line with no G has none."""
    bases_follow_pbg: bool

    @classmethod
    def of(cls, lines: Sequence[str]) -> "LegacyLines":
        hex_first = sum(bool(_HEX_FIRST.match(line)) - bool(_NAME_FIRST.match(line)) for line in lines) > 0
        rests = [_rest(found) for line in lines if (found := _find(line, hex_first))]
        after_pbgs = [rest[pbg.end() :] for rest in rests if (pbg := _pbg_in(rest))]
        letters = (found["letters"] for after in after_pbgs if (found := _AFTER_PBG.match(after)))
        return cls(
            hex_first,
            has_pbgs=2 * len(after_pbgs) >= len(rests),
            marks_gas_giants=_marks_gas_giants([rest for rest in rests if not _pbg_in(rest)]),
            bases_follow_pbg=any(re.search("[^ARG ]", one) for one in letters),
        )

    def cut(self, line: str) -> dict[str, str]:
        """Return the line's cells, with a warning in `doubt` if one of them is a guess."""
        if not (found := _find(line, self.hex_first)):
            raise Refusal("It has no hex and profile, like 0133 B564500-B.")
        name, rest = re.sub(r"\.{2,}$", "", found["name"].strip()), _rest(found)
        cells, doubts = {"name": name, "hex": found["hex"], "uwp": found["uwp"]}, list[str]()
        if other := _NAME_FIRST.match(rest) or re.search(rf"(?P<hex>[0-9]{{4}})\s.*\s{UWP}", rest):
            raise Refusal(f"It seems to hold a second world, in hex {other['hex']}. Give each its own line.")
        pbg = _pbg_in(rest)
        if pbg and (self.has_pbgs or _AFTER_PBG.match(rest, pbg.end())):
            cells["pbg"] = pbg[1]
            doubts += self._cut_after_pbg(rest[pbg.end() :], cells)
            rest = rest[: pbg.start()]
        elif self.marks_gas_giants and (marks := _MARKS.search(rest, _bases_end(rest))):
            cells |= {"gas giants": "1", "zone": marks["zone"] or marks["late_zone"] or ""}
            rest = rest[: marks.start()]
        elif self.has_pbgs:
            doubts.append("It has no PBG that can be read, so gas giants are unknown.")
        elif self.marks_gas_giants:
            cells["gas giants"] = "0"
        doubts += _cut_middle(rest, cells)
        return cells | {"doubt": " ".join(doubts)}

    def _cut_after_pbg(self, after: str, cells: dict[str, str]) -> list[str]:
        doubts = []
        if found := _AFTER_PBG.match(after):
            cells["allegiance"], after = found["allegiance"], after[found.end() :]
            letters = found["letters"].split()
            if len(letters) == 2 or (letters and self.bases_follow_pbg and letters != ["R"]):
                cells["bases"] = letters.pop(0)
            elif letters:
                doubts.append(_base_or_zone(letters[0], "zone"))
            cells["zone"] = "".join(letters)
        if not cells.get("zone") and (zone := _ZONE_AFTER.search(after)):
            cells["zone"], after = zone[1] or zone[2], after[: zone.start()] + after[zone.end() :]
        cells["stars"] = after
        return doubts


def _find(line: str, hex_first: bool) -> re.Match[str] | None:
    usual, other = (_HEX_FIRST, _NAME_FIRST) if hex_first else (_NAME_FIRST, _HEX_FIRST)
    return usual.match(line) or other.match(line)


def _rest(found: re.Match[str]) -> str:
    """Return what follows the profile. A tab counts as three spaces, so a base may follow one but not two."""
    return found["rest"].replace("\t", "   ").rstrip()


def _pbg_in(rest: str) -> re.Match[str] | None:
    """Return the last figure that could be a PBG, preferring those that an allegiance follows."""
    found = list(_PBG.finditer(rest))
    allied = [one for one in found if re.match(r"\s*(?:[A-Z]\s+){0,2}[A-Z][A-Za-z](?!\S)", rest[one.end() :])]
    return (allied or found)[-1] if found else None


def _bases_end(rest: str) -> int:
    """Return where the bases end, or 0 if there are none or the letters are a zone and a gas giant."""
    bases = _BASES.match(rest)
    return bases.end() if bases and not re.fullmatch(r"\s*(?:R\s*)?G", rest) else 0


def _marks_gas_giants(rests: list[str]) -> bool:
    """Whether a final G marks a gas giant. It marks a green zone if every line ends in G, A or R."""
    marks = [found for rest in rests if (found := _MARKS.search(rest, _bases_end(rest)))]
    ends = {rest[-2:].strip() for rest in rests}
    are_zones = ends <= set("GAR") and len(ends) > 1 and len({len(rest) for rest in rests}) == 1
    return any(found["zone"] or found["late_zone"] or not are_zones for found in marks)


def _cut_middle(text: str, cells: dict[str, str]) -> list[str]:
    """Add the bases, remarks and zone between the profile and the PBG to `cells`. Return any warnings."""
    if found := _SECOND_SURVEY.fullmatch(text):
        cells.update(remarks=found[1], bases=found[2], zone=found[3])
        return []
    # With no remarks, a letter close to both the profile and the next field could belong to either.
    doubts, gaps = [], ("", " ", "  ") if "pbg" in cells or cells.get("gas giants") == "1" else ()
    if not cells.get("bases") and (bases := _BASES.match(text)):
        letter = bases[0].strip()
        is_last = not cells.get("zone") and text[bases.end() :] in gaps
        is_red = letter == "R" and not cells.get("zone") and (is_last or bases.end() == len(text))
        if is_red or (is_last and letter == "A"):
            doubts.append(_base_or_zone(letter, "zone" if is_red else "base"))
        if not is_red:
            cells["bases"], text = letter, text[bases.end() :]
    if not cells.get("zone"):
        if zone := _ZONE.search(text.rstrip()):
            cells["zone"], text = zone[0], text[: zone.start()]
        elif zone := _ZONE_IN_WORDS.search(text):
            cells["zone"] = zone[1] or zone[2]
        elif zone := _STRAY_ZONE.search(text):
            cells["zone"], text = zone[0], text[: zone.start()] + text[zone.end() :]
            doubts.append(f"“{zone[0]}” stands among the remarks, and was read as the travel zone.")
    cells["remarks"] = re.sub(r"(?<!\S)-(?!\S)", "", text)
    if stray := _STRAY_CODE.search(text):
        doubts.append(f"“{stray[0]}” was not understood, and is kept as a remark.")
    return doubts


def _base_or_zone(letter: str, chosen: str) -> str:
    return f"“{letter}” could be a base or a travel zone, and was read as a {chosen}."
