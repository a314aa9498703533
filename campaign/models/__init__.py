"""The tables of campaigns, people, notes and maps."""

from campaign.models.campaigns import Campaign, Refereeship
from campaign.models.maps import MappedRoute, MappedWorld, OtherName, Sector
from campaign.models.notes import Note, Snippet
from campaign.models.people import Person, SignInLink
from campaign.models.tallies import SentForm, Tally

__all__ = [
    "Campaign",
    "MappedRoute",
    "MappedWorld",
    "Note",
    "OtherName",
    "Person",
    "Refereeship",
    "Sector",
    "SentForm",
    "SignInLink",
    "Snippet",
    "Tally",
]
