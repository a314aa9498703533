import pytest
from django.core.exceptions import PermissionDenied

from campaign.people import person_at
from tests.timelines.chronicle.tales import bring, events_of, play_live, random_rows
from tests.timelines.stage import Stage
from timelines.actions.calendar import fix_calendar
from timelines.actions.letters import pass_on_letter
from timelines.actions.news import record_news, tell_news
from timelines.chronicle import importing
from timelines.models import Amendment, Clock, History, Letter, Meeting, Span, Tie
from traveller.calendar import DAY, WEEK
from traveller.errors import Refusal
from traveller.places import parse_place


def stored_state(campaign):
    """Every row, with a span known by its order and a clock by its name."""

    def rows(model, path, fields):
        return list(model.objects.filter(**{path: campaign}).order_by("pk").values_list(*fields.split()))

    names, owned = dict(campaign.characters.values_list("pk", "name")), "character__campaign"
    clocks = rows(Clock, owned, "group character__name present__order offset")
    return [
        [(names.get(group, group), *rest) for group, *rest in clocks],
        rows(Span, owned, "character__name number follows starts ends place world stays together order"),
        rows(Meeting, "campaign", "first__order second__order waved_place waved_time order"),
        rows(Letter, "campaign", "sent__order transit recipient order"),
        rows(Tie, "campaign", "kind source__order target__order gap meeting__order letter__order order"),
        rows(
            Amendment,
            owned,
            "character__name span__order number old_length old_place new_length new_place by",
        ),
        rows(History, "campaign", "changes"),
    ]


@pytest.mark.parametrize("seed", range(12))
def test_two_imported_halves_leave_what_live_play_leaves(stage, seed):
    live, rows = Stage("live"), random_rows(seed)
    if seed % 4 == 0:
        for one in (stage, live):
            fix_calendar(one.campaign, by=one.referee)
    verdicts = play_live(live, events_of(*rows))
    outcomes = [o for half in (rows[:50], rows[50:]) for o in bring(stage, *half, skip_refused=True).outcomes]
    assert [(list(outcome.reasons), outcome.wait) for outcome in outcomes] == verdicts
    assert stored_state(stage.campaign) == stored_state(live.campaign)


def test_play_during_the_judging_has_it_judged_again(stage, monkeypatch):
    ana, _ = stage.start("Ana", "Bo")
    store, moves = importing.store_chronicle, ["Efate"]

    def overtaken(story, by):
        if moves:
            stage.play(ana, "1 day", moves.pop())
        return store(story, by=by)

    monkeypatch.setattr(importing, "store_chronicle", overtaken)
    outcomes, stored = bring(stage, "meet,Ana,Bo")
    assert (outcomes[0].reasons, stored, Meeting.objects.count()) == (["place"], False, 0)


def test_stored_news_binds_a_chronicle_and_is_named_as_the_cause(stage):
    [ana], [bo] = stage.start("Ana"), stage.start("Bo", at="Efate")
    news = record_news(stage.campaign, "War.", at=parse_place("Regina"), when=ana, by=stage.referee)
    tell_news(news, bo, by=stage.referee)
    refusal = bring(stage, "pass,ana,,1 day,Efate", "meet,ANA,bo").outcomes[1]
    assert refusal.wait == {"Ana": WEEK - DAY}
    assert refusal.causes[0].startswith("in the campaign: Bo heard the news")


def test_those_who_travel_together_may_meet_between_worlds(stage):
    ana, bo, cy = stage.start("Ana", "Bo", "Cy")
    stage.play([ana, bo], "1 day", "in transit")
    stage.play(cy, "1 day", "in transit")
    assert [outcome.ok for outcome in bring(stage, "ask,Ana,Bo", "ask,Ana,Cy").outcomes] == [True, False]


def test_a_ref_that_the_campaign_has_is_an_error(stage):
    bring(stage, "start,Ana,,,Regina", "pass,Ana,,1 day,,t1")
    with pytest.raises(Refusal, match=r"Line 2: .*“T1” is already used in the campaign"):
        bring(stage, "send,Ana,,1 day,,T1")


def test_a_letter_since_passed_on_is_for_its_recipient_alone(stage):
    _, bo = stage.start("Ana", "Bo")
    bring(stage, "start,Cy,,,Regina", "send,Cy,,1 day,,L1")
    pass_on_letter(Letter.objects.get(), bo, DAY, by=stage.referee)
    with pytest.raises(Refusal, match=r"Line 3: .*to Bo, not to Ana"):
        bring(stage, "read,Bo,,,,L1", "read,Ana,,,,L1")


def test_only_a_referee_may_import(stage):
    with pytest.raises(PermissionDenied):
        importing.import_events(
            stage.campaign, events_of("start,Ana,,,Regina"), by=person_at("eve@example.org")
        )
