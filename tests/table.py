"""The one cast of these tests: a referee, players and an outsider, who act through mail and pages."""

from uuid import uuid4

from bs4 import BeautifulSoup
from django.core import mail as django_mail
from django.test import Client
from django.urls import reverse

from campaign.actions import create_campaign
from campaign.people import person_at
from characters.rolling import all_rolls
from characters.sheets import sheet_of
from mailturns.actions.meetings import meet
from mailturns.actions.players import add_character
from mailturns.actions.turns import open_part
from mailturns.intake.accepting import accept
from tests.copies import played_once
from tests.letters import parse, reply_to, text_of
from timelines.checker import present
from traveller.calendar import format_date
from traveller.places import parse_place


def deliver(message, envelope_to=()):
    """Hand a mail to the intake. Return its row as it has ended."""
    mail = accept(message if isinstance(message, bytes) else message.as_bytes(), envelope_to)
    mail.refresh_from_db()
    return mail


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def words(response):
    return " ".join(soup(response).get_text().split())


def form_fields(form):
    """What a browser would send for a form as it stands."""
    fields = {}
    for field in form.select("input[name], textarea[name]"):
        if field.name == "textarea":
            fields[field["name"]] = field.text.removeprefix("\n")
        elif field.get("type") != "checkbox" or field.has_attr("checked"):
            fields.setdefault(field["name"], []).append(
                field.get("value", "on" * (field.get("type") == "checkbox"))
            )
    return fields


class Correspondent:
    def __init__(self, address):
        self.address = address
        self.person = person_at(address)
        self.browser = Client()
        self.browser.force_login(self.person)

    @property
    def inbox(self):
        return [parse(sent.message().as_bytes()) for sent in django_mail.outbox if sent.to == [self.address]]

    def mails(self, kind):
        return [message for message in self.inbox if message["X-Xboat-Mail"] == kind]

    @property
    def last(self):
        """The text of their newest mail."""
        return text_of(self.inbox[-1])

    def replies_to(self, original, text, **options):
        return deliver(reply_to(original, text, **options))


class Player(Correspondent):
    def __init__(self, table, name, at, address):
        super().__init__(address)
        self.character = add_character(
            table.campaign, name, player=address, at=parse_place(at), by=table.referee.person
        )
        self.pk = self.character.pk
        self.welcome = self.inbox[-1]

    def writes(self, text, **options):
        """Press Reply on the newest mail of this character's thread."""
        thread = [message for message in self.inbox if message["Reply-To"] == self.welcome["Reply-To"]]
        return self.replies_to(thread[-1], text, **options)

    @property
    def turn(self):
        return open_part(self.character).turn

    @property
    def submissions(self):
        return [submission.text for submission in open_part(self.character).submissions.all()]

    @property
    def span(self):
        return present(self.character)

    @property
    def sheet(self):
        return sheet_of(self.character)

    @property
    def rolls(self):
        return [str(roll) for roll in all_rolls(self.character)]

    @property
    def now(self):
        return format_date(self.span.date), self.span.place


class Referee(Correspondent):
    def url(self, name, *arguments):
        return reverse(name, args=[self.slug, *arguments])

    def opens(self, name, *arguments, **query):
        response = self.browser.get(self.url(name, *arguments), query)
        assert response.status_code == 200
        return response

    def posts(self, name, /, *arguments, **fields):
        response = self.browser.post(self.url(name, *arguments), fields, follow=True)
        assert response.status_code == 200
        return response

    def reply_form(self, player, **query):
        """The form with its warnings, as a browser has it once the page's script has fetched them."""
        page = self.opens("reply", player.pk, warnings="on", **query)
        return form_fields(soup(page).select_one("#reply"))

    def submits(self, player, form, **fields):
        return self.posts("reply", player.pk, **{**form, "do": "send", **fields})

    def sends(self, player, prose="The story goes on.", time="", place="", **fields):
        """Answer on the page, having read whatever it warns of for that time and place."""
        turn = player.turn
        form = self.reply_form(player) if turn.drafts.exists() else {"key": uuid4(), "stamp": turn.stamp()}
        if time or place or player.character.changes.exists():
            shown = form_fields(soup(self.opens("outlook", player.pk, time=time, place=place)))
            form |= {name: shown.get(name, []) for name in ("warned", "far", "due", "charge")}
        return self.submits(player, form, prose=prose, time=time, place=place, **fields)

    def works_out(self, player, rule, faces="", form=(), **arguments):
        """Press the button of a rule's form, under the draft as it stands."""
        typed = {f"arg-{name}": value for name, value in arguments.items()}
        fields = {**self.reply_form(player), **typed, "rule": rule, "faces": faces, **dict(form)}
        return self.submits(player, fields, do="rule")

    def changes(self, player, *lines):
        seen = player.character.changes.count()
        return self.posts("sheet", player.pk, do="change", changes="\n".join(lines), seen=seen)

    def answers(self, text, **options):
        """Answer the newest copy of a turn by mail."""
        return self.replies_to(self.mails("copy")[-1], text, **options)


class Table:
    def __init__(self, slug="marches", referee="referee@example.org", name=""):
        self.campaign = create_campaign(slug, referee=referee, name=name, by=None)
        self.referee = Referee(referee)
        self.referee.slug = slug

    def seat(self, name, at="Regina", address=None):
        return Player(self, name, at, address or f"{name.lower()}@example.org")

    def meet(self, one, other, **options):
        return meet(one.character, other.character, by=self.referee.person, **options)


@played_once
def table_for_two():
    table = Table()
    table.ana, table.bo = table.seat("Ana"), table.seat("Bo", at="Efate")
    table.outsider = Correspondent("outsider@example.net")
    return table
