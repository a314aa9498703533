"""Names as players and referees really type them."""

import pytest

from campaign.models import Campaign
from mailturns.models import MeetRequest
from mailturns.template_filters import whole_words
from tests.desk.buttons.pressing import shown
from tests.table import words
from timelines.actions.letters import pass_on_letter
from traveller.errors import Refusal


@pytest.mark.parametrize(
    ("typed", "name"), [("to Bo", "Bo"), ("To: Bo", "Bo"), ("for Bo:", "Bo"), ("Tobias", "Tobias")]
)
def test_to_is_no_part_of_a_letters_address(table, typed, name):
    table.ana.writes(f"/letter {typed}\nCome.")
    assert table.campaign.letters.get().addressed_to == name


def test_a_part_of_a_name_is_suggested_to_the_referee_alone(table):
    kira = table.seat("Kira Vance", address="kira@example.org")
    table.ana.writes("/meet with Kira\n/letter to vance, care of the port\nCome.")
    asked, letter = MeetRequest.objects.get(name="Kira"), table.campaign.letters.get()
    assert "Kira Vance" not in table.ana.last
    assert shown(table.referee.opens("request", asked.pk), "offer")["other"] == str(kira.pk)
    assert shown(table.referee.opens("letter", letter.pk), "pass")["recipient"] == str(kira.pk)
    table.seat("Kira Holt", address="holt@example.org")
    assert shown(table.referee.opens("request", asked.pk), "offer")["other"] == ""


def test_a_letter_cannot_be_passed_to_its_sender(table):
    table.ana.writes("/letter Ana\nRemember.")
    letter = table.campaign.letters.get()
    assert f'<option value="{table.ana.pk}"' not in table.referee.opens("letter", letter.pk).text
    with pytest.raises(Refusal, match="Ana wrote this letter"):
        pass_on_letter(letter, table.ana.character, 0, by=table.referee.person)


def test_campaigns_with_names_in_other_scripts_get_short_names_of_their_own(table):
    def create(name):
        return table.referee.browser.post(
            "/campaigns/new/", {"do": "create", "name": name, "start": "001-1107"}
        )

    assert [create(name).url.split("/")[2] for name in ("Звёзды", "星の海", "Άστρα")] == [
        "campaign",
        "campaign-2",
        "campaign-3",
    ]
    assert "“星の海” is taken" in words(create("星の海")) and Campaign.objects.count() == 4


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("range · cover", "range · cover"),
        ("range · cover · surprise", "range · cover…"),
        ("foes: three armed thugs", "foes: three…"),
        ("Llanfairpwllgwyngyll", "Llanfairpwllgwy…"),
    ],
)
def test_a_summary_is_cut_between_words(text, short):
    assert whole_words(text, 16) == short
