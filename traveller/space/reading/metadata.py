"""Reads a sector's name, position, subsectors and routes from Traveller Map's XML."""

import re
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from traveller.errors import Refusal
from traveller.names import clean_name, name_key
from traveller.space.hexes import SUBSECTORS, Position, parse_sector_position
from traveller.space.reading.decoding import decode

MOST_ROUTES = 3000


@dataclass
class Metadata:
    name: str = ""
    position: tuple[int, int] | None = None
    subsectors: dict[str, str] = field(default_factory=dict)
    routes: set[tuple[Position, Position]] = field(default_factory=set)
    """The two ends of each route, placed as if the sector lay at 0, 0."""
    warnings: list[str] = field(default_factory=list)


def read_metadata(data: bytes, *called: str) -> Metadata:
    """Read a metadata file. From an index of many sectors, take the one named in `called`."""
    try:
        root = fromstring(decode(data, "The metadata file").lstrip())
    except DefusedXmlException:
        raise Refusal("The metadata file declares XML entities, which are not allowed.") from None
    except ParseError as error:
        raise Refusal(f"The metadata file is not XML that can be read: {error}.") from None
    sector = _sector(root, {name_key(name) for name in called if name})
    names = sorted(sector.iterfind("{*}Name"), key=lambda name: "Lang" in name.attrib)
    read = Metadata(next(filter(None, map(_text, names)), ""))
    x, y = (_text(sector.find(f"{{*}}{axis}")) for axis in "XY")
    if x or y:
        read.position = parse_sector_position(f"{x},{y}")
    for subsector in sector.iterfind("{*}Subsectors/{*}Subsector"):
        if (letter := subsector.get("Index", "").upper()) in set(SUBSECTORS) and _text(subsector):
            read.subsectors[letter] = _text(subsector)
    routes = sector.findall("{*}Routes/{*}Route")
    if len(routes) > MOST_ROUTES:
        raise Refusal(f"The metadata file has more than {MOST_ROUTES:,} routes.")
    unread = []
    for number, route in enumerate(routes, 1):
        start, end = _end(route, "Start"), _end(route, "End")
        if start and end:
            read.routes.add((min(start, end), max(start, end)))
        else:
            unread.append(str(number))
    if unread:
        read.warnings.append(f"Routes without two usable ends were skipped: no. {', '.join(unread[:20])}.")
    return read


def _sector(root: Element, called: set[str]) -> Element:
    kind = root.tag.rpartition("}")[2]
    if kind == "Sector":
        return root
    if kind != "Sectors":
        raise Refusal(f"The metadata file starts with <{kind[:40]}>, where <Sector> was expected.")
    for sector in root.iterfind("{*}Sector"):
        names = [*sector.iterfind("{*}Name"), *sector.iterfind("{*}DataFile")]
        if called & {name_key(name.text or "") for name in names}:
            return sector
    raise Refusal("The metadata file lists many sectors, and none by this name. Give the sector's name.")


def _text(element: Element | None) -> str:
    text = "" if element is None else (element.text or "").strip()
    return text and clean_name(text, what="A name in the metadata file")


def _end(route: Element, end: str) -> Position | None:
    hex = route.get(end, "").strip()
    x, y = (route.get(f"{end}Offset{axis}", "0").strip() for axis in "XY")
    usable = re.fullmatch(r"[0-9]{3,4} [-+]?[0-9] [-+]?[0-9]", f"{hex} {x} {y}")
    return Position.of(hex.zfill(4), int(x), int(y)) if usable else None
