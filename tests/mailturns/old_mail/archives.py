"""A game played in a mail client, and the files that it is exported to."""

import re
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage
from email.utils import format_datetime, make_msgid
from pathlib import Path
from tempfile import mkdtemp

from mailturns.old_mail import CharacterChoice, Choices, Files, make_plan, take_survey

REFEREE, ANA, BO = "referee@example.org", "ana@example.org", "bo@example.org"
CHOICES = Choices((REFEREE,), (CharacterChoice("Ana", (ANA,)), CharacterChoice("Bo", (BO,))))
START = datetime(2019, 5, 1, 12, tzinfo=UTC)


def mail(sender, to, text, hour, *, subject="The game", answers=None, quoting=True, **headers):
    """A mail written this many hours into the game. A header that is None is left out."""
    message = EmailMessage()
    fields = {
        "From": sender,
        "To": to,
        "Subject": subject,
        "Date": format_datetime(START + timedelta(hours=hour)),
        "Message-ID": make_msgid(domain="client.example"),
    }
    if answers:
        fields["In-Reply-To"] = answers["Message-ID"]
        fields["References"] = f"{answers['References'] or ''} {answers['Message-ID']}".strip()
    if answers and quoting:
        quote = "".join(f"> {line}\n" for line in answers.get_body().get_content().splitlines())
        text += f"\n\nOn Wed, 1 May 2019 at 12:00, {answers['From']} wrote:\n{quote}"
    for name, value in (fields | {name.replace("_", "-"): one for name, one in headers.items()}).items():
        if value is not None:
            message[name] = value
    message.set_content(text, cte="8bit")
    return message


def reply(original, text, hour, **options):
    options = {"subject": "Re: " + original["Subject"].removeprefix("Re: "), **options}
    sender, to = options.pop("sender", original["To"]), options.pop("to", original["From"])
    return mail(sender, to, text, hour, answers=original, **options)


def short_game():
    opening = mail(REFEREE, ANA, "Rain on the landing field.\nFrom the tower, a lamp.", 0)
    asked = reply(opening, "I walk to the café.\n/roll 2D", 1)
    answered = reply(asked, "It is shut.", 2)
    return [opening, asked, answered, reply(answered, "I knock.", 3)]


SHORT_STORY = [
    ([], ["Rain on the landing field.\nFrom the tower, a lamp."]),
    (["I walk to the café.\n/roll 2D"], ["It is shut."]),
    (["I knock."], []),
]


def mbox(mails, separator=b"From 16327@xxx Wed May 01 12:00:00 +0000 2019\n"):
    raws = (one if isinstance(one, bytes) else one.as_bytes() for one in mails)
    return b"".join(separator + re.sub(rb"(?m)^(>*From )", rb">\1", raw) + b"\n" for raw in raws)


def written(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return [folder / name for name in files]


def survey_of(tmp_path, *paths):
    return take_survey(Files(paths), Path(mkdtemp(dir=tmp_path)))


def plan_of(tmp_path, mails, choices=CHOICES, campaign=None):
    return make_plan(survey_of(tmp_path, *written(tmp_path, {"game.mbox": mbox(mails)})), choices, campaign)


def texts(plan, name="Ana"):
    (story,) = (story for story in plan.stories if story.name == name)
    return [
        ([one.text for one in turn.submissions], [one.text for one in turn.answers]) for turn in story.turns
    ]


def reasons(skipped):
    return [one.reason for one in skipped]
