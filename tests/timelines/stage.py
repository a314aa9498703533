"""A campaign with no mail, played straight through the timeline actions."""

import re
from contextlib import contextmanager

import pytest
from django.apps import apps

from campaign.actions import create_campaign
from timelines import chains, checker
from timelines.accounts import describe_tie
from timelines.actions.corrections import amend_span
from timelines.actions.letters import pass_on_letter, read_letter, write_letter
from timelines.actions.meetings import record_meeting
from timelines.actions.spans import pass_time, start_character
from traveller.durations import parse_duration
from traveller.errors import Refusal
from traveller.places import parse_place


class Stage:
    def __init__(self, slug="marches"):
        self.campaign = create_campaign(slug, referee="referee@example.org", by=None)
        self.referee = self.campaign.founder

    def start(self, *names, at="Regina"):
        """Start characters, all played by the referee."""
        cast = [start_character(self.campaign, name, at=parse_place(at), by=self.referee) for name in names]
        for character in cast:
            character.player = self.referee
            character.save()
        return cast

    def play(self, who, time, at=None):
        """Pass time for a character, or a list of them as a scene. Return the first one's new span."""
        scene = who if isinstance(who, list) else [who]
        return pass_time(scene, parse_duration(time), ending_at=at and parse_place(at), by=self.referee)[0]

    def meet(self, one, other, **options):
        return record_meeting(one, other, by=self.referee, **options)

    def wait(self, one, other):
        """Who must wait how many seconds before these two may meet: `{name: seconds}`."""
        shortfall = checker.judge(one, other).shortfall
        names = {one.pk: one.name, other.pk: other.name}
        return {names[shortfall.behind]: shortfall.seconds} if shortfall else {}

    def causes(self, one, other):
        """The chain behind that wait, in words."""
        chain = chains.chain_behind(self.campaign.pk, checker.judge(one, other).shortfall)
        return [describe_tie(tie) for tie in chain]

    def post(self, sender, recipient, transit):
        """Write a letter and pass it on."""
        letter = write_letter(sender, recipient.name, "Come at once.", by=self.referee)
        pass_on_letter(letter, recipient, parse_duration(transit), by=self.referee)
        return letter

    def read(self, letter, reader):
        return read_letter(letter, reader, by=self.referee)

    def amend(self, span, time=None, at=None):
        length = time and parse_duration(time)
        return amend_span(span, length=length, place=at and parse_place(at), by=self.referee)

    @contextmanager
    def refuses(self, message):
        """Expect a refusal that says this and leaves every timeline row as it was."""
        before = _all_rows()
        with pytest.raises(Refusal, match=re.escape(message)) as refusal:
            yield refusal
        assert _all_rows() == before


def _all_rows():
    return [
        list(model.objects.order_by("pk").values()) for model in apps.get_app_config("timelines").get_models()
    ]
