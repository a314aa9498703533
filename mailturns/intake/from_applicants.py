"""Checks and files mail to a campaign's application address, or to an application's reply address."""

from datetime import timedelta

from django.utils import timezone

from campaign.people import clean_address, person_at
from mailturns.commands.applicants import Orders, commands_in
from mailturns.erasing import has_a_part
from mailturns.inboxes import is_same_inbox
from mailturns.intake import checks
from mailturns.intake.checks import HELD, REFUSED, Arrival, Stop
from mailturns.joining import open_applications, standing_of
from mailturns.models import Application, Door, Erasure
from mailturns.outbox import to_applicants, to_referees
from traveller.errors import Refusal

NEW_PER_HOUR = 20
MOST_STATEMENTS = 100


def has_no_address(arrival: Arrival) -> Stop | None:
    try:
        clean_address(arrival.mail.sender)
    except Refusal:
        return Stop(REFUSED, "It is an application with no sender's address to answer.")
    return None


def is_robots_application(arrival: Arrival) -> Stop | None:
    return Stop(HELD, arrival.reading.robot_doubt) if arrival.reading.robot_doubt else None


def is_shut_out(arrival: Arrival) -> Stop | None:
    target = arrival.joining
    if isinstance(target, Door) and not target.is_open:
        return Stop(HELD, "It is an application, and the campaign is not taking any.")
    if isinstance(target, Application) and target.state != Application.State.OPEN:
        advice = (
            "Your mail is held, because your application is settled. To take a turn, reply to the welcome."
        )
        return Stop(HELD, f"It adds to an application that has been {target.state}.", advice)
    return None


def is_from_another_applicant(arrival: Arrival) -> Stop | None:
    target = arrival.joining
    if isinstance(target, Application) and not is_same_inbox(target.email, arrival.mail.sender):
        return Stop(HELD, f"It was sent to the reply address of an application, but not from {target.email}.")
    return None


def is_one_too_many(arrival: Arrival) -> Stop | None:
    """Hold mail past the limits on applications, since anyone can apply and each mail is answered."""
    application, campaign = _application_of(arrival), arrival.mail.campaign
    assert campaign
    if application and application.statements.count() >= MOST_STATEMENTS:
        return Stop(HELD, f"Its application has {MOST_STATEMENTS} mails already.")
    hour = campaign.applications.filter(made_at__gt=timezone.now() - timedelta(hours=1))
    if not application and hour.count() >= NEW_PER_HOUR:
        return Stop(HELD, f"It is an application, and {NEW_PER_HOUR} have come in an hour.")
    return None


CHECKS = (
    checks.is_own,
    checks.is_bounce,
    checks.is_reaction,
    checks.is_recall,
    checks.is_automatic,
    has_no_address,
    is_robots_application,
    is_shut_out,
    is_from_another_applicant,
    is_one_too_many,
    checks.is_encrypted,
)


def _application_of(arrival: Arrival) -> Application | None:
    target = arrival.joining
    if isinstance(target, Door):
        return open_applications(target.campaign).filter(email=arrival.mail.sender).first()
    return target


def file_application(arrival: Arrival) -> None:
    mail, text = arrival.mail, arrival.reading.text
    assert mail.campaign
    known = _application_of(arrival)
    application = known or mail.campaign.applications.create(email=mail.sender, made_at=mail.received_at)
    # Anyone can put an applicant's address in From, so only mail to the reply address may give commands.
    is_vouched = known is None or isinstance(arrival.joining, Application)
    remark = "" if is_vouched else "Only its From line says that the applicant wrote this."
    statement = application.statements.create(
        mail=mail, text=text, cut=arrival.reading.cut, remark=remark, made_at=mail.received_at
    )
    statement.files.set(arrival.files)
    orders = Orders(application, wants_guide=known is None)
    if is_vouched:
        orders.obey(text)
    elif commands_in(text):
        orders.lines.append("Its commands did nothing. To use one, send it in a reply to this mail.")
    if orders.ending and known:
        _end(arrival, application, erasing=orders.ending == "erase")
        return
    if orders.ending:
        orders.lines.append(
            f"/{orders.ending} did nothing. To end your application, send it in a reply to this mail."
        )
    if application.waiting_since is None:
        application.waiting_since = mail.received_at
        application.save(update_fields=["waiting_since"])
        news = f"{application} {'adds to an application' if known else 'applies to join'}"
        page = ("application", application.pk)
        to_referees.notice(mail.campaign, news, [f"{news}:", text[:3000]], page=page, caused_by=mail)
    if known:
        lead = "This is added to your application."
    else:
        lead = f"Your application to {mail.campaign} is with the referee."
    lines = [lead, standing_of(application), *orders.lines]
    to_door = isinstance(arrival.joining, Door)
    to_applicants.write(
        application, lines, candidates=orders.made, guide=orders.wants_guide, answering=mail, to_door=to_door
    )


def _end(arrival: Arrival, application: Application, *, erasing: bool) -> None:
    application.state = Application.State.WITHDRAWN
    application.save(update_fields=["state"])
    campaign, words = application.campaign, "Your application is withdrawn."
    person = person_at(application.email) if erasing else None
    if person and has_a_part(person, campaign):
        words += " Your address stays, since you have another part in this campaign."
    elif person:
        words += " Your address and mails will be erased."
        Erasure.objects.get_or_create(campaign=campaign, person=person)
    to_applicants.write(application, [words], answering=arrival.mail)
    news = f"{application} withdraws their application"
    to_referees.notice(campaign, news, [f"{news}."], page=("joining",), caused_by=arrival.mail)
