import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from mailturns.attachments import MOST_OUTGOING_BYTES
from mailturns.models import Attachment
from tests.letters import reply_to
from tests.table import Table, deliver, soup, words

PNG = b"\x89PNG\r\n\x1a\n not much of a picture"


def with_file(message, data=PNG, media_type="image/png", name="sketch.png", **options):
    maintype, subtype = media_type.split("/")
    message.add_attachment(data, maintype=maintype, subtype=subtype, filename=name, **options)
    return message


def files_in(message):
    return [(part.get_filename(), part.get_payload(decode=True)) for part in message.iter_attachments()]


def fetch(who, attachment):
    return who.browser.get(f"/files/{attachment.pk}/")


def test_a_players_picture_is_kept_with_the_turn_for_them_and_their_referee(table):
    cy = table.seat("Cy")
    table.meet(table.ana, cy, together=True)
    deliver(with_file(reply_to(table.ana.welcome, ""), disposition="inline", name="plan é.png"))
    picture = Attachment.objects.get()
    assert "plan é.png" in table.ana.last and files_in(table.referee.inbox[-1]) == [("plan é.png", PNG)]
    assert (
        soup(table.referee.opens("reply", table.ana.pk)).select_one("img")["src"] == f"/files/{picture.pk}/"
    )
    table.referee.sends(cy)
    for reader in (table.ana, table.referee):
        assert b"".join(fetch(reader, picture).streaming_content) == PNG
    for other in (cy, table.bo, table.outsider, Table("reach", "rival@example.org").referee):
        assert fetch(other, picture).status_code == 404


@pytest.mark.parametrize("media_type", ["text/html", "image/svg+xml", "application/pdf"])
def test_nothing_is_served_as_active_content(table, media_type):
    deliver(with_file(reply_to(table.ana.welcome, "See."), b"<script>x()</script>", media_type, '../a".html'))
    response = fetch(table.referee, Attachment.objects.get())
    assert (response["Content-Type"], response["X-Content-Type-Options"]) == (
        "application/octet-stream",
        "nosniff",
    )
    assert response["Content-Disposition"] == 'attachment; filename="a\\".html"'
    assert "sandbox" in response["Content-Security-Policy"]


def test_the_original_can_be_downloaded(table):
    raw = reply_to(table.ana.welcome, "Verbatim.").as_bytes()
    response = table.referee.browser.get(f"/mail/{deliver(raw).pk}/original/")
    assert (response.content, response["Content-Disposition"][:10]) == (raw, "attachment")


def test_a_handout_is_the_players_only_once_it_is_sent(table):
    referee, ana = table.referee, table.ana
    handout = "Düsseldorf\n".encode("utf-16")
    referee.sends(ana, "A map.", do="save", upload=SimpleUploadedFile("map.txt", handout, "text/plain"))
    assert fetch(ana, Attachment.objects.get()).status_code == 404
    referee.submits(ana, referee.reply_form(ana))
    assert files_in(ana.inbox[-1]) == [("map.txt", handout)]
    assert fetch(ana, Attachment.objects.get()).status_code == 200


def test_too_large_a_handout_is_refused_and_the_story_is_kept(table):
    upload = SimpleUploadedFile("atlas.pdf", bytes(MOST_OUTGOING_BYTES + 1))
    assert "atlas.pdf is past the limit of 15 MB" in words(
        table.referee.sends(table.ana, "Look.", upload=upload)
    )
    assert (table.ana.mails("reply"), table.ana.turn.drafts.get().prose) == ([], "Look.")


def test_a_file_in_a_mailed_answer_is_relayed_unless_in_doubt(table):
    deliver(with_file(reply_to(table.ana.welcome, "My sketch.")))
    copy = table.referee.inbox[-1]
    deliver(with_file(reply_to(copy, "Nice.")))
    assert "a file that a player sent" in table.referee.last
    deliver(with_file(reply_to(copy, "Nice.\n/note The real map."), b"secret"))
    assert "both a /note and an attachment" in table.referee.last and table.ana.mails("reply") == []
    deliver(with_file(reply_to(copy, "Here is a better one."), b"map", name="map.png"))
    assert files_in(table.ana.inbox[-1]) == [("map.png", b"map")]


def test_a_signatures_logo_makes_no_turn_of_a_query(table):
    deliver(with_file(reply_to(table.ana.welcome, "/status"), disposition="inline"))
    assert table.ana.turn.waiting_since is None
