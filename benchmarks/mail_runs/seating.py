"""Campaigns in mid-play, made by the real actions."""

from random import Random

from django.db import transaction
from django.utils import timezone

from benchmarks.mail_runs.letters import Prompt, prose
from campaign.actions import create_campaign
from mailturns.actions.drafts import save_draft
from mailturns.actions.players import add_character
from mailturns.actions.replies import send_draft
from mailturns.actions.turns import open_part
from mailturns.jobs import lanes, triggers
from mailturns.models import IncomingMail, OutgoingMail
from mailturns.outbox.message import as_page
from mailturns.writing import Writing
from traveller.places import parse_place


def seat(slug: str, players: int, chance: Random, *, opening: bool = True) -> list[Prompt]:
    """Make a campaign, and return each player's last mail: the welcome or, with `opening`, a reply."""
    with triggers.paused(), transaction.atomic():
        campaign = create_campaign(slug, referee=f"referee@{slug}.example", by=None)
        by = campaign.founder
        for number in range(players):
            name, address = f"Scout {number}", f"scout{number}@{slug}.example"
            character = add_character(campaign, name, player=address, at=parse_place("Regina"), by=by)
            if opening:
                writing, stamp = Writing(prose(chance, 7), time="2 days"), open_part(character).turn.stamp()
                send_draft(save_draft(character, writing, stamp=stamp, by=by), by=by)
        campaign.outgoing.update(state=OutgoingMail.State.SENT, due_at=None, sent_at=timezone.now())
    mails = campaign.outgoing.filter(kind="reply" if opening else "welcome").select_related("token")
    return [
        Prompt(one.to, one.reply_address, one.subject, one.message_id, one.text, as_page(one))
        for one in mails
    ]


def is_idle() -> bool:
    return not (lanes.pending(IncomingMail).exists() or lanes.pending(OutgoingMail).exists())
