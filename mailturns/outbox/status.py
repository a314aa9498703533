"""The line of a mail that says where and when its character is."""

from django.db.models import QuerySet

from campaign.prepared import Prepared
from characters.models import Character
from timelines.models import Clock, Span
from timelines.visible import Step, own_step


@Prepared
def _present(character: int) -> QuerySet[Span]:
    now = Clock.objects.filter(pk=character).values("present")[:1]
    return Span.objects.filter(pk=now).select_related("character")


def status_of(character: Character) -> Step:
    return own_step(_present(character.pk)[0])
