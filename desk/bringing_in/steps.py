"""The steps of bringing in a game, and what all their pages share."""

from typing import Any, cast
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from campaign.models import Campaign, Person
from characters.models import Character
from desk.bringing_in.upload import Upload
from desk.typed import number
from mailturns.old_mail import CharacterChoice
from traveller.names import name_key

STEPS = {
    "bring-in-game": "Name",
    "bring-in": "Old mail",
    "bring-in-who": "Who is who",
    "bring-in-turns": "Turns",
    "bring-in-cast": "Characters",
    "bring-in-npcs": "NPCs",
    "bring-in-players": "Tell the players",
}


class Steps:
    """One referee's way through the steps. With `?only=ID` in the address, it is for that character alone."""

    def __init__(self, request: HttpRequest, campaign: Campaign) -> None:
        self.request, self.campaign = request, campaign
        self.upload = Upload(campaign, cast(Person, request.user))
        pk = number(request.GET.get("only", ""))
        self.only: Character | None = get_object_or_404(self.campaign.characters, pk=pk) if pk else None

    @property
    def query(self) -> str:
        """What a link to another step must end with."""
        return f"?only={self.only.pk}" if self.only else ""

    def includes(self, chosen: CharacterChoice) -> bool:
        return self.only is None or name_key(chosen.name) == self.only.name_key

    def url(self, name: str, *arguments: int, **asked: object) -> str:
        query = urlencode({**asked, "only": self.only.pk} if self.only else asked)
        path = reverse(name, args=[self.campaign.slug, *arguments])
        return f"{path}?{query}" if query else path

    def go(self, name: str, *arguments: int, **asked: object) -> HttpResponse:
        return redirect(self.url(name, *arguments, **asked))

    def show(self, step: str, template: str, context: dict[str, Any]) -> HttpResponse:
        """Render a page under the list of steps. A step that has nothing to show yet is no link."""
        is_ready = {
            "bring-in-game": False,
            "bring-in-who": self.upload.has_survey,
            "bring-in-turns": self.upload.has_plan,
        }
        listed = [
            (label, self.url(name) if is_ready.get(name, True) else "", name == step)
            for name, label in STEPS.items()
        ]
        context = {"steps": listed, "query": self.query, "only": self.only, "upload": self.upload, **context}
        return render(self.request, f"desk/bringing_in/{template}.html", context)
