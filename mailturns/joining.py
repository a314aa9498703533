"""Who is applying, and who must wait for a place."""

from dataclasses import dataclass

from django.db.models import QuerySet

from campaign.models import Campaign
from characters.models import Character
from mailturns.models import Application, Door

IN_PLAY = (Character.State.ACTIVE, Character.State.PAUSED)


def door_of(campaign: Campaign) -> Door:
    """Return the campaign's door, or an unsaved shut one if it has never been opened."""
    return Door.objects.filter(campaign=campaign).first() or Door(campaign=campaign)


def open_applications(campaign: Campaign) -> QuerySet[Application]:
    return campaign.applications.filter(state=Application.State.OPEN)


def free_places(campaign: Campaign) -> int | None:
    """Return how many more may join, or None if there is no limit. A paused character keeps a place."""
    places = door_of(campaign).places
    seated = campaign.characters.filter(state__in=IN_PLAY, player__isnull=False)
    return None if places is None else max(places - seated.count(), 0)


@dataclass(frozen=True)
class Applicants:
    with_a_place: list[Application]
    waiting_list: list[Application]


def applicants(campaign: Campaign) -> Applicants:
    """Split the open applications into those with a place and those who wait. The earliest go first."""
    everyone = list(open_applications(campaign))
    free = free_places(campaign) if everyone else None
    return Applicants(everyone[:free], [] if free is None else everyone[free:])


def standing_of(application: Application) -> str:
    """Tell an applicant their number on the waiting list, or return "" if they have a place."""
    waiting = applicants(application.campaign).waiting_list
    if application not in waiting:
        return ""
    return (
        f"The campaign is full, and you are number {waiting.index(application) + 1} on its waiting list. "
        "You can get your character ready meanwhile."
    )
