"""Answers the editor's `/` search, `slash.js`. A line is posted, since it may hold a secret."""

from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from campaign.models import Campaign, Note
from desk.actions import save_note
from desk.cards import with_links
from desk.replying.form import ReplyForm
from desk.replying.page import open_cast
from desk.slash.search import search
from desk.slash.situation import Situation
from desk.typed import number, typed
from desk.views.guards import Request, referee_view
from mailturns.actions.turns import open_part
from traveller.arguments import LONGEST_TEXT

SHOWN = ("title", "detail", "line", "action", "tag")


@referee_view
@require_POST
def slash(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    """Return the entries for a `line`, which changes nothing, or else keep a `note`."""
    cast, data = open_cast(campaign, pk), request.POST
    # A space at its end says that a name is finished.
    line, note = data.get("line", "").replace("\0", "").split("\n")[0], typed(data, "note")
    if max(len(line), len(note)) > LONGEST_TEXT:
        return JsonResponse(
            {"entries": [], "refusal": f"A line may have {LONGEST_TEXT:,} characters at most."}
        )
    if note:
        kept = Note(campaign=campaign, author=request.user, text=note)
        save_note(kept, at=None, characters=cast, npcs=[], part=open_part(cast[0]), by=request.user)
        card = ""
        if kept.pk:  # a repeat is not stored again
            context = {"campaign": campaign, "note": with_links([kept])[0]}
            card = render_to_string("desk/notes/note_card.html", context, request)
        return JsonResponse({"entries": [], "refusal": "", "card": card})
    reader = next((one for one in cast if one.pk == number(typed(data, "for"))), None)
    entries, refusal = search(Situation(cast, ReplyForm(data).writing, reader), line)
    shown = [{name: getattr(entry, name) for name in SHOWN} for entry in entries]
    return JsonResponse({"entries": shown, "refusal": refusal})
