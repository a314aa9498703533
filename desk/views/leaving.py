"""The pages on which a person stops reminders or digests, or has their address erased."""

from django.contrib.auth import logout
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from desk.views.guards import Request
from mailturns.actions.erasure import campaigns_played, request_erasure
from mailturns.actions.opt_outs import opt_out
from mailturns.models import OptOut


@login_not_required
@csrf_exempt  # RFC 8058: the mail provider posts, with no cookie. The link itself is the secret.
def unsubscribe(request: HttpRequest, value: str) -> HttpResponse:
    choice = get_object_or_404(OptOut, value=value.lower())
    if request.method == "POST":
        opt_out(choice)
    context = {
        "what": "reminders" if choice.character_id else "daily digests",
        "done": request.method == "POST",
    }
    return render(request, "desk/player/unsubscribe.html", context)


@never_cache
def erase(request: Request) -> HttpResponse:
    person = request.user
    campaigns = list(campaigns_played(person).order_by("name"))
    done = request.POST.get("do") == "erase"
    if done:
        for campaign in campaigns:
            request_erasure(campaign, person, by=person)
        if not (person.is_operator or person.refereeships.exists()):
            logout(request)
    return render(request, "desk/player/erase.html", {"campaigns": campaigns, "done": done})
