from timelines.actions import binding
from timelines.actions.letters import pass_on_letter, set_letter_aside, write_letter
from timelines.models import Tie
from traveller.calendar import DAY, WEEK


def test_a_letter_is_read_once_it_can_have_arrived(stage):
    ana, bo = stage.start("Ana", "Bo")
    stage.meet(ana, bo)
    stage.play(ana, "1 week", "Efate")
    letter = stage.post(ana, bo, "2 weeks")
    stage.play(bo, "20 days 23 hours 59 min 59 s")
    with stage.refuses("Ana’s letter cannot have reached Bo yet. It needs 1 second more."):
        stage.read(letter, bo)
    stage.play(bo, "1 second")
    assert stage.read(letter, bo) == letter.readings.get()


def test_a_letter_can_make_a_first_meeting_impossible(stage):
    ana, bo = stage.start("Ana", "Bo")
    letter = stage.post(ana, bo, "2 weeks")
    assert stage.wait(ana, bo) == {}
    stage.read(letter, bo)
    stage.play(bo, "1 day")
    assert stage.wait(ana, bo) == {"Ana": 15 * DAY}
    assert stage.causes(ana, bo) == [
        "Bo read Ana’s letter, 2 weeks in transit (sent 001-1107 for Ana, read 001-1107 for Bo)"
    ]
    stage.play(ana, "1 year")
    assert stage.wait(ana, bo) == {}


def test_an_answer_takes_both_journeys(stage):
    ana, bo = stage.start("Ana", "Bo")
    stage.read(stage.post(ana, bo, "1 week"), bo)
    answer = stage.post(bo, ana, "1 week")
    with stage.refuses("It needs 2 weeks more."):
        stage.read(answer, ana)


def test_a_letter_leaves_when_it_is_written_not_when_it_is_passed_on(stage):
    ana, bo = stage.start("Ana", "Bo")
    letter = write_letter(ana, "Bo", "Hello", by=stage.referee)
    stage.play(ana, "3 days")
    with stage.refuses("has not been passed on"):
        stage.read(letter, bo)
    pass_on_letter(letter, bo, WEEK, by=stage.referee)
    stage.read(letter, bo)
    assert stage.wait(ana, bo) == {"Ana": 4 * DAY}


def test_only_the_recipient_reads_a_letter(stage):
    ana, bo, cy = stage.start("Ana", "Bo", "Cy")
    letter = stage.post(ana, bo, "1 week")
    pass_on_letter(letter, cy, WEEK, by=stage.referee)
    with stage.refuses("passed on to Cy, not to Bo"):
        stage.read(letter, bo)


def test_a_letter_can_be_set_aside_until_it_is_read(stage):
    ana, bo = stage.start("Ana", "Bo")
    lost, read = stage.post(ana, bo, "1 week"), stage.post(ana, bo, "1 week")
    set_letter_aside(lost, by=stage.referee)
    with stage.refuses("has not been passed on"):
        stage.read(lost, bo)
    stage.read(read, bo)
    with stage.refuses("has been read"):
        set_letter_aside(read, by=stage.referee)
    with stage.refuses("has been read"):
        pass_on_letter(read, bo, DAY, by=stage.referee)


def test_an_empty_letter_is_refused(stage):
    (ana,) = stage.start("Ana")
    with stage.refuses("The letter is empty."):
        write_letter(ana, "Bo", " \n", by=stage.referee)


def test_ties_that_another_implies_are_marked_in_several_batches(stage, monkeypatch):
    ana, bo = stage.start("Ana", "Bo")
    for weeks in (1, 2, 3, 4):
        stage.read(stage.post(ana, bo, f"{weeks} weeks"), bo)
    Tie.objects.update(is_implied=False)
    monkeypatch.setattr(binding, "IDS_AT_ONCE", 2)
    binding.store_links(stage.campaign.pk)
    assert list(Tie.objects.order_by("gap").values_list("is_implied", flat=True)) == [True, True, True, False]
