"""Saving, changing and forgetting the site's mailbox, without losing mail on the way."""

import re

from django.utils import timezone

from mailturns.jobs import lanes
from mailturns.jobs.triggers import SEND_MAIL, trigger
from mailturns.models import Draft, Mailbox, OutgoingMail
from mailturns.models.mailbox import account_in
from mailturns.outbox.queueing import cancel_unsent
from mailturns.probes import PROBE, begin_round_trip
from mailturns.setup import (
    DEFAULT_ADDRESS,
    KEEP_MAIL,
    MOVED_AT,
    PLUS_ADDRESSES,
    TEST_MAIL,
    changing_setup,
    mail_setup,
    setup_from,
)


def is_move(values: dict[str, str]) -> bool:
    """Whether saving these would change the game's address or its mailbox."""
    now, new = mail_setup(), setup_from(values)
    is_new_address = now.address not in (new.address, DEFAULT_ADDRESS)
    return is_new_address or _is_another_mailbox(new.imap_url, now.imap_url)


def _is_another_mailbox(url: str, than: str) -> bool:
    """Compare by user and server. A blank `than` stands for the mailbox that was fetched last, if any."""
    fetched = Mailbox.objects.exclude(fetched_at=None).order_by("-fetched_at")
    last = account_in(than) if than else fetched.values_list("account", flat=True).first()
    return last is not None and re.sub(r":\d+$", "", last) != re.sub(r":\d+$", "", account_in(url))


def use_mailbox(values: dict[str, str]) -> None:
    """Save the address and the servers, begin the round trip, and send whatever was waiting."""
    _drop_probes()
    with changing_setup() as saved:
        if is_move(values):
            saved[MOVED_AT] = timezone.now().isoformat()
        # Until a round trip shows that plus-addresses work, nobody is given one.
        if is_move(values) or "XBOAT_ADDRESS" not in saved:
            saved[PLUS_ADDRESSES] = "no"
        saved.pop(KEEP_MAIL, None)
        saved.update(values)
    lanes.pending(OutgoingMail).filter(claimed=False).update(due_at=timezone.now())
    begin_round_trip()
    for mail_id, _ in lanes.due_heads(OutgoingMail):
        trigger(SEND_MAIL, mail_id)


def forget_mailbox() -> int:
    """Forget the servers and the password. Return how many real mails now wait for a new set-up.

    While any does, the site does not go back to practice mail, which would never leave.
    """
    _drop_probes()
    # Counted only once nothing can leave, so that no mail slips in between the count and the change.
    with changing_setup() as saved:
        if not setup_from(saved).practice:
            saved[KEEP_MAIL] = "yes"
        for name in ("EMAIL_URL", "IMAP_URL", TEST_MAIL):
            saved.pop(name, None)
    with changing_setup() as saved:
        waiting = count_real_unsent()
        if not waiting:
            saved.clear()
    return waiting


def count_real_unsent() -> int:
    """Count the mail that forgetting the settings would leave with no way out, and replies in their delay."""
    if mail_setup().practice or setup_from({}).has_way_out:
        return 0
    mails = OutgoingMail.objects.filter(state__in=OutgoingMail.UNSENT, campaign__is_demo=False)
    drafts = Draft.objects.filter(turn__campaign__is_demo=False).exclude(send_at=None)
    return mails.count() + drafts.count()


def _drop_probes() -> None:
    cancel_unsent(OutgoingMail.objects.filter(campaign=None, kind=PROBE))
