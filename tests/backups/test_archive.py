import os
from datetime import timedelta
from io import BytesIO
from itertools import permutations

import pytest
from django.conf import settings
from django.core import mail as django_mail
from django.core.exceptions import PermissionDenied
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.urls import reverse
from django.utils import timezone
from filelock import FileLock

from backups.archive import importing
from backups.archive.exporting import export_campaign
from backups.archive.importing import import_campaign
from backups.schema import columns, references, tables_of
from campaign.maps.atlases import atlas_of, routes_of
from campaign.models import Campaign, Person
from campaign.progress import Progress
from mailturns import tasks
from mailturns.actions.referees import add_referee
from mailturns.models import Draft, Seat, Submission, Token, Turn
from tests.backups.bundles import Zip, first_schema
from tests.letters import reply_address
from tests.sectors import chart
from tests.table import Table, soup, words
from timelines.actions.maps import tie_place
from timelines.checker import judge, load_network
from traveller.errors import Refusal


def exported(campaign):
    file = BytesIO()
    export_campaign(campaign, file, Progress())
    return file.getvalue()


def imported(content, by, slug="copy"):
    return import_campaign(BytesIO(content), slug=slug, progress=Progress(), by=by).campaign


def verdicts(campaign):
    network, found = load_network(campaign.pk), {}
    for one, other in permutations(campaign.characters.all(), 2):
        verdict = judge(one, other)
        found[one.name, other.name] = verdict.ok, verdict.reasons, network.lead_range(one.pk, other.pk)
    return found


def story(campaign):
    """Every archived row, with each id replaced by its row's place in its table."""
    tables, found = Zip(exported(campaign)).tables, {}
    models = {table._meta.label_lower: table for table in tables_of()}
    place = {
        models[label]: {row[models[label]._meta.pk.attname]: number for number, row in enumerate(rows)}
        for label, rows in tables.items()
    }
    new = {"slug", "file", "heard_at", "group", "source_clock", "target_clock"}
    for label, rows in tables.items():
        links = {"id": models[label], **references(models[label])}
        keys = {one.name for one in columns(models[label]) if one.get_internal_type() == "UUIDField"}
        found[label] = [
            {
                name: place[links[name]][value] if name in links and value else value
                for name, value in row.items()
                if name not in new | keys
            }
            for row in rows
        ]
    return found


def whole_site():
    files = sorted(name for _, _, names in os.walk(default_storage.location) for name in names)
    return {table: list(table._base_manager.order_by("pk").values()) for table in tables_of()}, files


def upload(person, content, slug="copy"):
    fields = {"file": SimpleUploadedFile("marches.zip", content), "slug": slug}
    return person.browser.post(reverse("import-campaign"), fields, follow=True)


def test_a_copy_has_the_same_story_and_verdicts_and_the_original_is_untouched(played_with_rules):
    played = played_with_rules
    other = Table("other", "other@example.org")
    other.seat("Zed").writes("Another campaign's words.")
    rows, _ = whole_site()
    copy = imported(exported(played.campaign), played.referee.person)

    assert story(copy) == story(played.campaign) and "Another campaign" not in str(story(copy))
    assert verdicts(copy) == verdicts(played.campaign)
    assert {ok for ok, *_ in verdicts(copy).values()} == {True, False}
    assert copy.attachments.get().file.read() == b"a map"
    now, _ = whole_site()
    assert all(now[table][: len(before)] == before for table, before in rows.items())


def test_the_map_travels_with_its_routes_and_tied_places(table):
    table.seat("Cy", at="Haven")
    chart(table)
    tie_place(table.campaign, "haven", "Twin 0109", by=table.referee.person)
    imported(exported(table.campaign), table.referee.person)
    copy = Campaign.objects.get(slug="copy")
    assert (
        list(atlas_of(copy)) == list(atlas_of(table.campaign)) and atlas_of(copy).find("Haven").hex == "0109"
    )
    assert routes_of(copy) == routes_of(table.campaign) != set()


def test_play_goes_on_in_a_campaign_moved_by_the_pages(played):
    referee, bo = played.referee, played.bo
    Draft.objects.update(send_at=timezone.now() + timedelta(hours=1))
    Seat.objects.update(heard_at=timezone.now() - timedelta(days=99))
    Turn.objects.update(opened_at=timezone.now() - timedelta(days=99))
    content = b"".join(referee.opens("archive").streaming_content)
    Seat.objects.update(wants_nudges=False)
    sent = len(django_mail.outbox)
    assert "Imported Marches" in words(upload(referee, content))
    tasks.sweep()
    tasks.chores()
    assert len(django_mail.outbox) == sent

    referee.slug = "copy"
    assert len(soup(referee.opens("search", q="zeppelin")).select("#hits li")) == 1
    draft = Draft.objects.get(turn__campaign__slug="copy")
    assert draft.send_at is None and draft.stamp == draft.turn.stamp()
    referee.posts("send-now", do="release")
    welcome = bo.mails("welcome")[-1]
    assert reply_address(welcome) != reply_address(bo.welcome)
    assert bo.replies_to(welcome, "Still here.").campaign.slug == "copy"
    referee.answers("So you are.")
    assert "So you are." in bo.last
    assert bo.replies_to(bo.welcome, "And here.").campaign == played.campaign


def test_an_archive_holds_no_credential_and_gives_none(played):
    Person.objects.update(is_operator=True, password="hash-of-a-password")
    archive = Zip(exported(played.campaign))
    secrets = [*Token.objects.values_list("value", flat=True), "hash-of-a-password", settings.SECRET_KEY]
    stripped = {label: rows for label, rows in archive.tables.items() if label != "mailturns.submission"}
    assert not [secret for secret in secrets if secret in str(stripped)]
    Person.objects.update(is_operator=False)

    people = list(Person.objects.order_by("id").values())
    archive.tables["campaign.person"].append({"id": 9999, "email": "new@example.org"})
    for row in archive.tables["campaign.person"]:
        row |= {"is_operator": True, "password": "chosen", "time_zone": "Asia/Tokyo"}
    archive.tables["mailturns.token"][0]["value"] = "a" * 24
    archive.tables["mailturns.attachment"][0]["file"] = "../secret-key"
    archive.tables["campaign.signinlink"] = [{"id": 1, "digest": "0", "expires_at": "2999-01-01T00:00:00Z"}]
    copy = imported(archive.pack(), played.referee.person)

    *old, new = Person.objects.order_by("id").values()
    assert old == people and (new["is_operator"], new["password"], new["time_zone"]) == (False, "", "UTC")
    assert not Token.objects.filter(value="a" * 24).exists()
    assert "/missing-" in copy.attachments.get().file.name
    assert not Person._meta.get_field("signinlink").related_model.objects.exists()


def test_whoever_uploads_is_the_only_referee(played):
    add_referee(played.campaign, "second@example.org", by=played.referee.person)
    content, other = exported(played.campaign), Table("other", "other@example.org").referee
    assert "referee@example.org, second@example.org" in words(upload(other, content))
    assert list(Campaign.objects.get(slug="copy").referees.all()) == [other.person]
    by_command = imported(content, None, "third")
    assert by_command.founder == played.referee.person and by_command.referees.count() == 2


def test_a_hand_over_that_is_on_offer_does_not_travel(table):
    table.referee.posts("settings", do="referee", address="heir@example.org", hand_over="on")
    assert imported(exported(table.campaign), None, "copy").refereeships.get().successor is None


def test_only_a_referee_exports_or_imports(table):
    content = exported(table.campaign)
    for person in (table.ana, table.outsider):
        assert upload(person, content).status_code == 403
        assert person.browser.get(table.referee.url("archive")).status_code == 404
        with pytest.raises(PermissionDenied):
            imported(content, person.person)


def test_an_erased_address_stays_nobodys(table):
    archive = Zip(exported(table.campaign))
    archive.tables["campaign.person"][-1]["email"] = f"erased-{table.ana.person.pk}@erased.invalid"
    player = imported(archive.pack(), table.referee.person).characters.get(name="Bo").player
    assert player.email == f"erased-{player.pk}@erased.invalid"


def test_an_older_releases_archive_imports(played):
    archive = Zip(exported(played.campaign))
    archive.age(first_schema())
    copy = imported(archive.pack(folder="marches/"), played.referee.person)
    assert verdicts(copy) == verdicts(played.campaign) and copy.attachments.get().file.read() == b"a map"


def changed(label, **values):
    return lambda archive: archive.tables[label][-1].update(values)


def contradict(archive):
    ties = archive.tables["timelines.tie"]
    meeting = next(tie for tie in ties if tie["kind"] == "meeting")
    ties.append(meeting | {"id": 10**6, "meeting_id": None, "gap": 5})


def test_a_bad_archive_is_refused_with_its_cause_and_leaves_nothing(played):
    outside = Table("other", "other@example.org")
    zed = outside.seat("Zed")
    content, before = exported(played.campaign), whole_site()
    cases = [
        (changed("campaign.note", campaign_id=outside.campaign.pk), "not in the archive"),
        (changed("characters.character", player_id=zed.person.pk), "not in the archive"),
        (changed("mailturns.seat", character_id=zed.pk), "not in the archive"),
        (changed("characters.character_notes", character_id=zed.pk), "not in the archive"),
        (changed("characters.character", state="undead"), "“state” is not one of its choices"),
        (changed("characters.character", name="x" * 101), "at most 100 characters"),
        (changed("characters.character", name_key="ana"), "could not be stored"),
        (changed("characters.character", start_date=2**70), "“start_date” cannot be used"),
        (changed("campaign.note", id=[]), "not a whole number"),
        (changed("campaign.note", text=None), "“text” is missing"),
        (changed("campaign.note", text="\ud800"), "could not be stored"),
        (changed("campaign.note", created_at=7), "wrong kind"),
        (changed("campaign.note", created_at="9999-12-31T23:00:00Z"), "out of range"),
        (changed("campaign.person", email="nobody"), "not a mail address"),
        (changed("timelines.span", starts=1), "could not be stored"),
        (contradict, "contradict each other"),
        (lambda archive: archive.tables["timelines.clock"].pop(), "no timeline"),
        (lambda archive: archive.tables["campaign.campaign"].pop(), "exactly one campaign"),
        (lambda archive: archive.members.update({"files/../x": b""}), "unsafe path"),
        (lambda archive: archive.manifest.update(format=2), "newer Xboat"),
        (lambda archive: archive.manifest["migrations"].append("desk.9999_later"), "newer Xboat"),
        (lambda archive: archive.manifest.update(kind="xboat-backup"), "xboat restore"),
    ]
    for spoil, cause in cases:
        spoil(archive := Zip(content))
        said = words(upload(played.referee, archive.pack()))
        assert cause in said and ("could not be stored" in said) == (cause == "could not be stored")
    spoiled = Zip(content).pack(spoiled="tables/campaign.note.jsonl")
    for data, cause in [(b"words", "not a zip"), (content[:-99], "cut short"), (spoiled, "checksum")]:
        assert cause in words(upload(played.referee, data))
    assert "is taken" in words(upload(played.referee, content, slug=""))
    assert whole_site() == before


@pytest.mark.parametrize("limit", ["line", "listing", "unpacked", "rows"])
def test_an_upload_has_limits_that_the_command_has_not(table, monkeypatch, limit):
    content = exported(table.campaign)
    monkeypatch.setattr(importing, "UPLOAD_LIMITS", importing.UPLOAD_LIMITS._replace(**{limit: 5}))
    with pytest.raises(Refusal, match="past the limit"):
        imported(content, table.referee.person)
    assert imported(content, None).characters.count() == 2


def test_an_upload_may_not_hold_the_database_for_long(table, monkeypatch):
    monkeypatch.setattr(importing, "UPLOAD_SECONDS", -1)
    refused = "too large to import on a page" in words(upload(table.referee, exported(table.campaign)))
    assert (refused, Campaign.objects.count()) == ((True, 1) if connection.vendor == "sqlite" else (False, 2))


def test_play_may_go_on_while_an_archive_is_read(table, monkeypatch):
    table.ana.writes("Before.")
    content, store_files = exported(table.campaign), importing.store_files

    def meanwhile(*arguments):
        table.seat("Cy").writes("Meanwhile.")
        store_files(*arguments)

    monkeypatch.setattr(importing, "store_files", meanwhile)
    copy = imported(content, table.referee.person)
    texts = Submission.objects.filter(part__turn__campaign=copy).values_list("text", flat=True)
    assert list(texts) == ["Before."] and table.campaign.characters.count() == 3


def test_the_page_can_follow_the_work_and_cannot_start_it_twice(table, monkeypatch):
    referee, seen, resume = table.referee, [], importing.resume

    def progress():
        return referee.browser.get(reverse("import-campaign"), {"progress": ""}).json()

    def watched(campaign, work):
        work.show()
        seen.append(progress())
        return resume(campaign, work)

    monkeypatch.setattr(importing, "resume", watched)
    upload(referee, exported(table.campaign))
    assert seen[0]["stage"] == "Storing the campaign" and seen[0]["done"] > 0 and progress() == {}
    with FileLock(settings.XBOAT_HOME / "progress" / f"{referee.person.pk}.lock"):
        assert "still running" in words(referee.browser.get(referee.url("archive"), follow=True))


def test_the_page_warns_of_mail_that_the_archive_leaves_behind(table):
    assert "held or unsent" not in words(table.referee.opens("data"))
    table.outsider.replies_to(table.ana.welcome, "Hello?", sender=table.outsider.address)
    assert "1 mail is held or unsent" in words(table.referee.opens("data"))
