"""Tells players that their referee is away."""

from datetime import date

from django.utils.dateformat import format as format_day

from campaign.access import refereeships
from campaign.models import Campaign


def absence_line(campaign: Campaign) -> str:
    """What a receipt says if every referee is away."""
    referees = refereeships(campaign.pk)
    if not all(referee.is_away for referee in referees):
        return ""
    first_back = min(referees, key=lambda referee: referee.away_until or date.max)
    assert first_back.away_until
    day = format_day(first_back.away_until, "j F Y")
    return f"The referee is away until {day}. {first_back.away_note}".strip()
