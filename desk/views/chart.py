"""The timeline chart: every lane for the referee, and their own for a player."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.http import urlencode

from campaign.models import Campaign
from characters.models import Character
from desk.typed import number
from desk.views.guards import Request, player_view, referee_view
from timelines.chart.charts import Chart, Links, campaign_chart, own_chart
from timelines.chart.colours import joins_key, worlds_key
from timelines.chart.joins import MOST_JOINS
from timelines.chart.picture import draw
from timelines.chart.stretches import MOST_SPANS
from timelines.chart.table import TableRow, tables
from timelines.chart.window import TimeWindow
from timelines.models import Span
from traveller.calendar import DAY, HOUR, MONTH, YEAR

SCALES = {"Hour": HOUR, "Day": DAY, "Month": MONTH, "Year": YEAR}


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    about, asked = _about(request, campaign)
    chart = campaign_chart(campaign.pk, about, _window(request))
    # Reversing the address anew for each of a thousand spans would take a third of the page's time.
    before, after = reverse("span", args=[campaign.slug, 0]).rsplit("0", 1)
    context = _shown(
        request, chart, asked, span=lambda pk: f"{before}{pk}{after}", character=lambda pk: f"?who={pk}"
    )
    context |= {
        "about": about,
        "choices": [(lane.pk, lane.name) for lane in chart.cast],
        "who": about[0].pk if about else None,
        "other": about[1].pk if about[1:] else None,
        "slides": any(section.slides for section in chart.sections),
    }
    if "tables" in context:
        context["tables"] = [(section, _with_texts(rows)) for section, rows in context["tables"]]
    return render(request, "desk/chart/chart.html", context)


def _with_texts(rows: list[TableRow]) -> list[TableRow]:
    """Add what a chronicle said of each span, which is for the referee alone."""
    noted = Span.objects.filter(pk__in=[row.span for row in rows if row.span]).exclude(text="")
    texts: dict[int | None, str] = dict(noted.values_list("pk", "text"))
    return [row._replace(text=texts.get(row.span, "")) for row in rows]


@player_view
def own_lane(request: Request, character: Character) -> HttpResponse:
    chart = own_chart(character, _window(request))
    return render(
        request, "desk/chart/own.html", _shown(request, chart, {}) | {"lane": chart.lanes[character.pk]}
    )


def _about(request: Request, campaign: Campaign) -> tuple[list[Character], dict[str, str]]:
    """Return the characters that the query asks for, and that part of the query."""
    chosen = list(dict.fromkeys(filter(None, (request.GET.get("who"), request.GET.get("and")))))
    pair = "-".join(chosen) if len(chosen) == 2 else request.GET.get("pair")
    for name, count, typed in (("pair", 2, pair), ("who", 1, "".join(chosen))):
        if typed:
            ids = [number(part) for part in typed.split("-")]
            if not len(ids) == len(set(ids)) == count:
                raise Http404
            return [get_object_or_404(campaign.characters, pk=pk) for pk in ids], {name: typed}
    return [], {}


def _window(request: Request) -> TimeWindow | None:
    try:
        start, end = int(request.GET["from"]), int(request.GET["to"])
    except (KeyError, ValueError):
        return None
    return TimeWindow.of(start, end - start) if start < end else None


def _shown(request: Request, chart: Chart, asked: dict[str, str], **leads: Any) -> dict[str, Any]:
    """Return the context for the chart as a picture or a table, with the links that pan and zoom it."""
    window, pivot, in_words = chart.window, chart.pivot, request.GET.get("as") == "table"
    kept = "".join(f"{urlencode({name: value})}&" for name, value in asked.items())

    def address(view: TimeWindow, table: bool = in_words) -> str:
        return f"?{kept}from={view.start}&to={view.end}{'&as=table' if table else ''}"

    links = Links(address, **leads)
    context = {
        "chart": chart,
        "most": {"spans": f"{MOST_SPANS:,}", "joins": MOST_JOINS},
        "other_form": address(window, not in_words),
        "go": {
            "earlier": address(window.moved(-0.5)),
            "later": address(window.moved(0.5)),
            "closer": address(window.resized(window.width // 3, pivot)),
            "further": address(window.resized(window.width * 3, pivot)),
            "present": address(chart.present),
            "whole": address(chart.whole),
        },
        "scales": [(name, address(window.resized(width, pivot))) for name, width in SCALES.items()],
    }
    if in_words:
        return context | {"tables": tables(chart, links)}
    return context | {"picture": draw(chart, links), "worlds": worlds_key(chart), "joins": joins_key(chart)}
