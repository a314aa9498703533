"""Which `/meet` requests still await the referee.

That two have met is read from their meetings and never stored here, so it holds however they came to meet.
"""

from django.db.models import Q

from characters.actions import character_named
from characters.models import Character
from mailturns.models import MeetRequest
from timelines.models import Meeting
from traveller.names import bare_name, could_mean


def open_requests(campaign_id: int) -> list[MeetRequest]:
    """List the requests that await the referee, except those of characters who are out of play."""
    unsettled = MeetRequest.objects.filter(character__campaign=campaign_id, settled_at=None).order_by("id")
    return still_open(list(unsettled.select_related("character")))


def still_open(unsettled: list[MeetRequest]) -> list[MeetRequest]:
    """Keep the requests of characters who are in play, and have not since met whom they asked for."""
    asked = [request for request in unsettled if request.character.is_active]
    meetings = _meetings_since(asked)
    return [request for request in asked if not _named(request, _met(request, meetings))]


def names_wished_for(character: Character) -> list[str]:
    """List whom the player still asks to meet. It must not give away the name of anyone unmet."""
    asked = list(character.meet_requests.filter(settled_at=None)) if character.is_active else []
    meetings = _meetings_since(asked)
    return [request.name for request in asked if not _might_mean(request, _met(request, meetings))]


def met_since(request: MeetRequest) -> list[Character]:
    """Everyone whom the asker has met since asking."""
    return _met(request, _meetings_since([request]))


def fulfilled_by(request: MeetRequest) -> Character | None:
    """The character who was asked for, if the two have met since."""
    return _named(request, met_since(request))


def _meetings_since(requests: list[MeetRequest]) -> list[Meeting]:
    if not requests:
        return []
    askers = {request.character_id for request in requests}
    meetings = Meeting.objects.filter(
        Q(first__character__in=askers) | Q(second__character__in=askers),
        campaign=requests[0].character.campaign_id,
        recorded_at__gte=min(request.asked_at for request in requests),
    )
    return list(meetings.select_related("first__character", "second__character").order_by("order"))


def _met(request: MeetRequest, meetings: list[Meeting]) -> list[Character]:
    pairs = [(one.first, one.second) for one in meetings if one.recorded_at >= request.asked_at]
    both_ways = [*pairs, *((second, first) for first, second in pairs)]
    met = (other.character for own, other in both_ways if own.character_id == request.character_id)
    return list(dict.fromkeys(met))


def _might_mean(request: MeetRequest, characters: list[Character]) -> list[Character]:
    return [character for character in characters if could_mean(request.name, character.name)]


def _named(request: MeetRequest, characters: list[Character]) -> Character | None:
    """Return which of these the request names. “Kira” is Kira Vance, unless it is another's whole name."""
    near = _might_mean(request, characters)
    if not near:
        return None
    campaign = request.character.campaign
    if exact := character_named(campaign, request.name) or character_named(campaign, bare_name(request.name)):
        return exact if exact in near else None
    return near[0]
