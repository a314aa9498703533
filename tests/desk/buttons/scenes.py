"""Things for a button to act on."""

from email.message import EmailMessage

from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.maps.sectors import Upload
from mailturns.actions.past import begin_import
from mailturns.actions.veterans import add_veteran
from mailturns.models import OutgoingMail
from tests.desk.buttons.pressing import Visit
from tests.mailturns.old_mail.archives import mbox, short_game
from tests.sectors import TAB
from tests.table import deliver
from timelines.actions.maps import import_sector
from traveller.places import parse_place


def desk(table, page, /, *arguments, **typed):
    """The referee opens one of the campaign's pages."""
    return Visit(table.referee, table.referee.url(page, *arguments), typed)


def as_operator(table, url, **typed):
    table.referee.person.is_operator = True
    table.referee.person.save()
    return Visit(table.referee, url, typed)


def preferences(table, **typed):
    return Visit(table.ana, f"/story/{table.ana.pk}/preferences/", typed)


def pair(table, one, other, **typed):
    return desk(table, "pair", one.pk, other.pk, **typed)


def sector_file(text=TAB):
    return SimpleUploadedFile("Ladder.tab", text.encode())


def sector(table):
    upload = Upload.read(TAB.encode(), "Ladder.tab", name="Ladder")
    return import_sector(table.campaign, upload, by=table.referee.person).sector


def bars(table):
    table.referee.posts("added-tables", do="add", title="Bars", text="The Airlock\nThe Last Drop")
    return "added-bars"


def note(table, **fields):
    table.referee.posts("notes", do="note", text="Hale lies.", **fields)
    return table.campaign.notes.get()


def npc(table):
    return table.campaign.npcs.create(name="Hale", name_key="hale", description="A postmaster.")


def application(table, text="A retired scout, please."):
    table.referee.posts("joining", do="door", is_open="on")
    message = EmailMessage()
    message["From"], message["To"] = "cy@example.org", table.campaign.door.address
    message.set_content(text)
    deliver(message)
    return table.campaign.applications.get()


def held_mail(table):
    return table.ana.writes("I borrow a terminal.", sender="cafe@example.net")


def failed_mail(table, error="550 No such user"):
    mails = table.campaign.outgoing.filter(to=table.ana.address)
    mails.update(state=OutgoingMail.State.FAILED, error=error)
    return mails.get()


def entered(table, player, text="I draw my cutlass."):
    table.referee.posts("turn", player.pk, do="enter", text=text)
    return player.turn.submissions().get(text=text)


def old_mail():
    return SimpleUploadedFile("game.mbox", mbox(short_game()))


def old_mail_uploaded(table):
    table.referee.posts("bring-in", do="upload", files=old_mail())


def old_mail_previewed(table):
    old_mail_uploaded(table)
    table.referee.posts("bring-in-who", do="preview")


def veteran(table):
    by = table.referee.person
    run = begin_import(table.campaign, "the character Vera", by=by)
    return add_veteran(run, "Vera", player="vera@example.org", at=parse_place("Efate"), by=by)
