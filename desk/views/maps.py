"""The hex map: every character for the referee, and their own track for a player."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import urlencode

from campaign.maps.atlases import atlas_of, routes_of
from campaign.models import Campaign
from characters.models import Character
from desk.forms import Parsed
from desk.maps.picture import Marker, draw
from desk.maps.window import SCALES, Window
from desk.typed import number
from desk.views.guards import Request, player_view, referee_view
from timelines.checker import all_presents, present
from timelines.journeys import last_at_a_world
from timelines.models import Span
from timelines.visible import WorldVisit, own_track
from traveller.space.atlas import Atlas
from traveller.space.hexes import Position, subsector_corner
from traveller.space.routes import LONGEST_JUMP, no_route
from traveller.space.worlds import World

MOST_VISITS = 30
DIRECTIONS = {
    "←": ("Spinward", -1, 0),
    "↑": ("Coreward", 0, -1),
    "↓": ("Rimward", 0, 1),
    "→": ("Trailing", 1, 0),
}


class RouteForm(forms.Form):
    at = Parsed(str, label="World", required=False, help_text="A name, or a sector and hex.")
    to = Parsed(str, label="Route to", required=False)
    jump = forms.IntegerField(label="Jump rating", min_value=1, max_value=LONGEST_JUMP)
    needs_fuel = forms.BooleanField(label="Fuel at every stop", required=False)
    avoid_red = forms.BooleanField(label="No stop in a red zone", required=False)

    def __init__(self, asked: dict[str, Any], atlas: Atlas) -> None:
        super().__init__(asked, auto_id="map-%s")
        for field in self.fields.values():
            if isinstance(field, Parsed):
                field.parse = atlas.find

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("to") and not self.errors and not self.cleaned_data["at"]:
            self.add_error("at", "Say where the route starts.")
        return self.cleaned_data


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    atlas, who = atlas_of(campaign), request.GET.get("who")
    followed = get_object_or_404(campaign.characters, pk=number(who)) if who else None
    spans = [now for now in all_presents(campaign.pk) if now.character.is_active or now.character == followed]
    markers = [_marker(atlas, now) for now in spans]
    context = _shown(request, campaign, atlas, markers, followed)
    return render(request, "desk/map/map.html", context | {"followed": followed})


@player_view
def own_map(request: Request, character: Character) -> HttpResponse:
    atlas = atlas_of(character.campaign_id).for_players
    context = _shown(request, character.campaign, atlas, [_marker(atlas, present(character))], character)
    return render(request, "desk/map/own.html", context)


def _marker(atlas: Atlas, now: Span) -> Marker:
    world = atlas.by_key(last_at_a_world(now).world)
    return Marker(now.character_id, now.character.name, now.date, now.place, world, not now.world)


def _shown(
    request: Request, campaign: Campaign, atlas: Atlas, markers: Sequence[Marker], followed: Character | None
) -> dict[str, Any]:
    """Return the context that the referee's map and the player's share."""
    if not atlas:
        return {}
    asked = {name: request.GET[name] for name in (*RouteForm.base_fields, "who", "as") if name in request.GET}
    own = next((one.world for one in markers if followed and one.pk == followed.pk), None)
    form = RouteForm({"jump": campaign.travel_jump, "at": own.label if own else ""} | asked, atlas)
    chosen, jump, plan = None, 0, {}
    if form.is_valid():
        chosen, jump = form.cleaned_data["at"], form.cleaned_data["jump"]
        plan = _plan(atlas, **form.cleaned_data)
    planned = plan["route"].worlds if plan.get("route") else ()
    first = chosen or next(filter(None, (one.world for one in markers)), None) or next(iter(atlas))
    window = Window.parse(request.GET.get("view", "")) or Window.holding(
        [world.position for world in planned or [first]]
    )
    visits: list[WorldVisit] = own_track(followed) if followed else []
    track = [atlas.by_key(visit.world) for visit in visits]
    routes, grid = routes_of(campaign), atlas.grid
    lanes = [ends for ends in sorted(routes) if any(at in window for at in ends)]
    picture = draw(
        window, atlas, routes=routes, chosen=chosen, jump=jump, planned=planned, track=track, markers=markers
    )
    return {
        **plan,
        "form": form,
        "window": window,
        "chosen": chosen,
        "jump": jump,
        "markers": markers,
        "in_words": asked.get("as") == "table",
        "in_range": [(it, atlas.parsecs(chosen, it)) for it in atlas.within(chosen, jump)] if chosen else [],
        "visits": [(it, visit.date) for it, visit in zip(track, visits, strict=True) if it][-MOST_VISITS:],
        "lanes": [(grid[start], grid[end]) for start, end in lanes if start in grid and end in grid],
        "picture": picture,
        **_regions(campaign, window),
        "go": _links(asked, window, _focus(window, first, atlas)),
    }


def _plan(atlas: Atlas, at: Any, to: Any, jump: int, **limits: bool) -> dict[str, Any]:
    if not to:
        return {}
    route = atlas.route(at, to, jump, **limits)
    return {"route": route, "no_route": "" if route else no_route(at, to, jump, **limits)}


def _regions(campaign: Campaign, window: Window) -> dict[str, Any]:
    """Return the view's title, and a view of each whole sector to link to."""
    sectors = {(sector.x, sector.y): sector for sector in campaign.sectors.all()}
    seen = dict.fromkeys((sectors[at.sector], at.subsector) for at in window if at.sector in sectors)
    title = " and ".join(dict.fromkeys(sector.name for sector, _ in seen)) or "Uncharted space"
    if len(seen) == 1:
        ((sector, letter),) = seen
        title += f": {sector.subsectors.get(letter, f'subsector {letter}')}"
    views = [(sector, Window(subsector_corner("A", *at), SCALES["Sector"])) for at, sector in sectors.items()]
    return {"title": title, "sectors": views}


def _focus(window: Window, first: World, atlas: Atlas) -> Position | None:
    """Return the position to zoom in on, so that a closer view is not empty: `first`, or else any world."""
    if first.position in window:
        return first.position
    return window.nearest_middle(world.position for world in atlas)


def _links(asked: dict[str, Any], window: Window, focus: Position | None) -> dict[str, Any]:
    def link(*without: str, **changes: Any) -> str:
        query = asked | {"view": str(window)} | changes
        return "?" + urlencode({name: value for name, value in query.items() if name not in without})

    from_wide_view = ["view"] if window.scale > 1 else []
    return {
        "moves": [
            (arrow, name, link(view=window.moved(*step))) for arrow, (name, *step) in DIRECTIONS.items()
        ],
        "scales": [(name, it, link(view=window.scaled(it, focus))) for name, it in SCALES.items()],
        "table": link(**{"as": "table"}),
        "picture": link("as"),
        # These two are followed by a world's address. From a wide view, a world opens in its subsector.
        "world": link("at", "to", *from_wide_view) + "&at=",
        "far_world": link("at", "to", "view") + "&at=",
        "sector": link("view") + "&view=",
    }
