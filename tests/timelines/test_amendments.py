from timelines import checker
from timelines.actions.news import record_news, tell_news
from timelines.actions.npcs import record_appearance, track_npc
from traveller.calendar import DAY, MONTH, WEEK
from traveller.places import parse_place


def timeline(character):
    return list(character.spans.order_by("number").values_list("ends", "place"))


def test_a_new_length_moves_what_follows_and_keeps_both_versions(stage):
    (ana,) = stage.start("Ana")
    span = stage.play(ana, "1 week", "Efate")
    stage.play(ana, "1 day", "Roup")
    correction = stage.amend(span, "2 days")
    assert timeline(ana) == [(0, "Regina"), (2 * DAY, "Efate"), (3 * DAY, "Roup")]
    assert [(old.ends, new.ends) for old, new in correction.presents] == [(8 * DAY, 3 * DAY)]
    assert list(span.amendments.values_list("old_length", "new_length")) == [(WEEK, 2 * DAY)]


def test_those_met_afterwards_are_carried_along(stage):
    ana, bo, cy = stage.start("Ana", "Bo", "Cy")
    stage.meet(ana, bo)
    span = stage.play(ana, "6 months")
    stage.meet(ana, cy)
    assert stage.amend(span, "5 months").carried == [(cy, -MONTH)]
    assert stage.wait(bo, cy) == {"Bo": 5 * MONTH}


def test_a_span_between_two_meetings_of_one_pair_cannot_change_length(stage):
    ana, bo = stage.start("Ana", "Bo")
    stage.meet(ana, bo)
    span = stage.play(ana, "1 week")
    stage.play(bo, "1 week")
    stage.meet(ana, bo)
    with stage.refuses("That would be a paradox.") as refusal:
        stage.amend(span, "8 days")
    assert refusal.value.events == [
        "Ana and Bo met at Regina (001-1107 for Ana, 001-1107 for Bo)",
        "Ana and Bo met at Regina (008-1107 for Ana, 008-1107 for Bo)",
    ]


def test_a_span_may_shrink_only_until_a_letter_would_come_too_soon(stage):
    ana, bo = stage.start("Ana", "Bo")
    stage.meet(ana, bo)
    letter = stage.post(ana, bo, "1 week")
    span = stage.play(bo, "2 weeks")
    stage.read(letter, bo)
    stage.amend(span, "1 week")
    with stage.refuses("Bo read Ana’s letter, 1 week in transit"):
        stage.amend(span, f"{WEEK - 1} seconds")


def test_letters_between_strangers_can_forbid_an_amendment(stage):
    ana, bo = stage.start("Ana", "Bo")
    stage.read(stage.post(ana, bo, "1 week"), bo)
    span = stage.play(ana, "3 weeks")
    stage.read(stage.post(bo, ana, "1 week"), ana)
    with stage.refuses("That would be a paradox.") as refusal:
        stage.amend(span, "13 days")
    assert [event.split(",")[0] for event in refusal.value.events] == [
        "Bo read Ana’s letter",
        "Ana read Bo’s letter",
    ]
    stage.amend(span, "2 weeks")


def test_a_new_place_carries_the_spans_that_named_none(stage):
    (ana,) = stage.start("Ana")
    span = stage.play(ana, "1 day", "Efate")
    for place in (None, "Efate, a bar", None):
        stage.play(ana, "1 day", place)
    stage.amend(span, at="Roup")
    assert [place for _, place in timeline(ana)] == ["Regina", "Roup", "Roup", "Efate, a bar", "Efate, a bar"]


def test_a_new_place_may_not_part_two_who_met(stage):
    ana, bo = *stage.start("Ana"), *stage.start("Bo", at="Efate")
    span = stage.play(ana, "1 week", "Efate")
    stage.play(ana, "1 day")
    stage.meet(ana, bo)
    with stage.refuses("Ana and Bo met, but would be at Roup and at Efate"):
        stage.amend(span, "2 weeks", at="Roup")
    stage.amend(span, at="Efate, the downport")
    assert checker.present(ana).place == "Efate, the downport"


def test_a_new_place_lengthens_the_journey_of_news(stage):
    ana, bo = stage.start("Ana", "Bo")
    stage.meet(ana, bo)
    news = record_news(stage.campaign, "War!", at=parse_place("Regina"), when=ana, by=stage.referee)
    span = stage.play(bo, "1 day")
    tell_news(news, bo, by=stage.referee)
    with stage.refuses("Bo heard the news from Regina"):
        stage.amend(span, at="Efate")


def test_a_new_place_lengthens_the_journey_of_an_npc(stage):
    ana, bo = stage.start("Ana", "Bo")
    vex = track_npc(stage.campaign, "Vex", by=stage.referee)
    for character in (ana, bo):
        record_appearance(vex, character, by=stage.referee)
    stage.amend(checker.present(bo), at="Efate")
    assert stage.wait(ana, bo) == {"Ana": WEEK}


def test_a_scene_is_amended_as_one_and_judged_once(stage):
    ana, bo = stage.start("Ana", "Bo")
    stage.meet(ana, bo)
    span = stage.play([ana, bo], "1 week", "Efate")
    stage.play([ana, bo], "1 day")
    stage.amend(span, "2 days", at="Roup")
    assert timeline(ana) == timeline(bo) == [(0, "Regina"), (2 * DAY, "Roup"), (3 * DAY, "Roup")]


def test_an_amendment_must_change_something_that_can_change(stage):
    (ana,) = stage.start("Ana")
    with stage.refuses("a character's start has no length"):
        stage.amend(checker.present(ana), "1 day")
    span = stage.play(ana, "1 week", "Efate")
    with stage.refuses("the same as before"):
        stage.amend(span, "7 days", at="Efate")


def test_news_moves_with_the_place_where_its_witness_was(stage):
    (ana,), (bo,) = stage.start("Ana"), stage.start("Bo", at="Yori")
    span = stage.play(ana, "1 week", "Efate")
    stage.play(ana, "1 day")
    news = [
        record_news(stage.campaign, "War!", at=parse_place(at), when=ana, by=stage.referee)
        for at in ("Efate", "Efate, the palace", "Roup")
    ]
    telling = tell_news(news[0], bo, by=stage.referee)

    def places():
        return list(stage.campaign.news.order_by("id").values_list("place", flat=True))

    stage.amend(span, at="Efate, the docks")
    assert places() == ["Efate, the docks", "Efate, the palace", "Roup"]
    assert stage.amend(span, at="Yori").news == news[:2]
    telling.refresh_from_db()
    assert (places(), telling.gap) == (["Yori", "Yori", "Roup"], 0)
