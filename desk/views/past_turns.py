"""The referee's page for one turn from before the game came to Xboat."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.models import Campaign
from desk.views.guards import Request, referee_view
from mailturns.models import Part


@referee_view
def page(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    past = Part.objects.filter(turn__campaign=campaign, is_past=True)
    part = get_object_or_404(past.select_related("character", "turn"), pk=pk)
    beside = past.filter(character=part.character, number__in=(part.number - 1, part.number + 1))
    context = {"part": part, "beside": beside, "answers": part.past_answers.prefetch_related("files")}
    return render(request, "desk/characters/past_turn.html", context)
