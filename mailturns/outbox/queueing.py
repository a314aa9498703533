"""Renders a mail and puts it in the outbox."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from django.db.models import F, Max, QuerySet
from django.template import Context, engines
from django.template.loader import select_template
from django.utils import timezone

from campaign.models import Campaign
from campaign.prepared import Prepared, insert, update
from characters.models import Character
from mailturns import tracing
from mailturns.addresses import new_code
from mailturns.jobs import lanes
from mailturns.jobs.triggers import SEND_MAIL, trigger
from mailturns.models import Attachment, IncomingMail, OutgoingMail, Token
from mailturns.outbox.outcomes import Fate, note_fate
from mailturns.setup import MailSetup, mail_setup

# The cap on automatic mail to one address. It stops two robots from answering each other for ever.
AUTOMATIC_PER_HOUR = 20
# Anyone can forge a From line, so answers that rest on it alone leave the rest of the cap to its owner.
UNVOUCHED_SHARE = 0.75
OVERDUE = timedelta(minutes=5)
# Blank values for the frame's optional names, since a template is slow to look up a missing one.
_BLANK_FRAME = dict.fromkeys(("banner", "label", "status", "passage", "sheet", "footer", "link"))


def is_practice(campaign: Campaign | None) -> bool:
    """Whether mail stays in the practice mailbox."""
    return _fate_in(campaign, mail_setup()) is Fate.PRACTICE


def _fate_in(campaign: Campaign | None, setup: MailSetup) -> Fate:
    if setup.practice or (campaign and campaign.is_demo):
        return Fate.PRACTICE
    return Fate.QUEUED if setup.has_way_out else Fate.NO_WAY_OUT


def render_text(name: str, context: dict[str, Any]) -> str:
    template = engines["django"].engine.get_template(f"mailturns/{name}.txt")  # type: ignore[attr-defined]
    return template.render(Context(context, autoescape=False)).strip()


@cache
def _html_template(kind: str) -> Any:
    return select_template([f"mailturns/{kind}.html", "mailturns/frame.html"])


def is_plain(kind: str) -> bool:
    """Whether this kind of mail is plain paragraphs, with no HTML template of its own."""
    return bool(_html_template(kind).origin.template_name == "mailturns/frame.html")


@Prepared
def _automatic(address: str, since: datetime, until: datetime) -> QuerySet[OutgoingMail, int]:
    """Find the automatic mail to an address. `until` leaves out any from before the clock was set back."""
    recent = OutgoingMail.objects.filter(
        to=address, automatic=True, queued_at__gte=since, queued_at__lte=until
    )
    counted = recent.exclude(state=OutgoingMail.State.DROPPED)
    return counted.values_list("pk", flat=True)


def lane_of(character: Character | None, to: str) -> str:
    return f"{character.pk if character else ''}:{to}"


def _rendered(kind: str, context: dict[str, Any], body: str = "") -> dict[str, str]:
    """Return a mail's `text` and `html`."""
    context = _BLANK_FRAME | context
    context["body"] = body or render_text(kind, context)
    return {"text": render_text("frame", context) + "\n", "html": _html_template(kind).render(context)}


def queue_mail(
    kind: str,
    context: dict[str, Any],
    *,
    to: str,
    subject: str,
    automatic: bool,
    body: str = "",
    share: float = 1,
    references: Iterable[str] = (),
    files: Iterable[Attachment] = (),
    answers: IncomingMail | None = None,
    **links: Any,
) -> OutgoingMail | None:
    """Queue the mail whose body is `templates/mailturns/KIND.txt`, and `KIND.html` if there is one.

    Automatic mail is what a mail can cause with no person deciding. Past the cap it is not written.
    With a lesser `share`, it is not written once that much of the cap is used, by mail of any kind.
    `body` is its words, if they are rendered already.
    `answers` is the incoming mail that caused it. `links` are its other foreign keys.
    """
    cap = AUTOMATIC_PER_HOUR * share
    now, hour = timezone.now(), timedelta(hours=1)
    if automatic and len(_automatic(to, now - hour, now + hour)) >= cap:
        note_fate(kind, Fate.CAPPED, to)
        return None
    code, setup = new_code(), mail_setup()
    context = {**context, "code": code, "subject": subject, "campaign": links.get("campaign")}
    mail = OutgoingMail(
        lane=lane_of(links.get("character"), to),
        kind=kind,
        automatic=automatic,
        to=to,
        subject=subject,
        **_rendered(kind, context, body),
        code=code,
        message_id=f"<{code}@{setup.domain}>",
        references=" ".join(dict.fromkeys(filter(None, references))),
        answers=answers,
        **links,
    )
    insert(mail)
    if files:
        mail.files.set(files)
    followed = None if answers else tracing.followed()  # `as_answers_to` has yet to set it
    tracing.note(followed or mail.log_id, f"{kind} {mail.pk} queued")
    note_fate(kind, _fate_in(links.get("campaign"), setup), to, code)
    trigger(SEND_MAIL, mail.pk)
    return mail


def rewrite_mail(mail: OutgoingMail, context: dict[str, Any]) -> bool:
    """Render an unsent mail again, in its place in the outbox. Return False if it is too late."""
    words = _rendered(mail.kind, context | {"code": mail.code, "subject": mail.subject})
    unsent = OutgoingMail.objects.filter(pk=mail.pk, state__in=OutgoingMail.UNSENT, claimed=False)
    # A new due time fails the claim of a worker that has read the old words.
    return bool(unsent.update(**words, due_at=F("due_at") + timedelta(microseconds=1)))


@contextmanager
def as_answers_to(mail: IncomingMail) -> Iterator[None]:
    """Set `answers` on what the block queues for the mail's campaign, which must be locked.

    It is for actions, which do not know whether a mail or a page called them.
    """
    last = OutgoingMail.objects.aggregate(last=Max("pk"))["last"] or 0
    yield
    OutgoingMail.objects.filter(campaign=mail.campaign, pk__gt=last, answers=None).update(answers=mail)


@Prepared
def _overdue(lane: str, kind: str, before: datetime) -> QuerySet[OutgoingMail, int]:
    waiting = lanes.pending(OutgoingMail).filter(lane=lane, kind=kind, state=OutgoingMail.State.QUEUED)
    return waiting.filter(claimed=False, answers__received_at__lt=before).values_list("pk", flat=True)


def drop_overdue(lane: str, kind: str, about: Callable[[Token], bool]) -> list[OutgoingMail]:
    """Drop and return unsent mails of this kind that answer old mail, so that one new mail replaces them."""
    if not (ids := _overdue(lane, kind, timezone.now() - OVERDUE)):
        return []
    waiting = OutgoingMail.objects.filter(pk__in=ids, state=OutgoingMail.State.QUEUED, claimed=False)
    overdue = (
        mail for mail in waiting.select_related("token").order_by("id") if mail.token and about(mail.token)
    )
    # One by one, since a worker may claim one meanwhile.
    dropped = [
        mail
        for mail in overdue
        if update(mail, ("state", "claimed"), state=OutgoingMail.State.DROPPED, due_at=None)
    ]
    for mail in dropped:
        tracing.note(mail.log_id, f"{kind} {mail.pk} replaced by a newer one")
    return dropped


def cancel_unsent(mails: QuerySet[OutgoingMail]) -> None:
    """Cancel those of these mails that are unsent. One that is being handed over just now may still go."""
    mails.filter(state__in=OutgoingMail.UNSENT).update(state=OutgoingMail.State.DROPPED, due_at=None)
