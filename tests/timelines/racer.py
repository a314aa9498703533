"""A worker for test_postgres.py: `python -m tests.timelines.racer prepare`, or `... NAME NAME` to meet."""

import sys

import django

django.setup()

from django.core.management import call_command  # noqa: E402
from django.db import transaction  # noqa: E402

from characters.models import Character  # noqa: E402
from tests.timelines.stage import Stage  # noqa: E402
from timelines.actions.meetings import record_meeting  # noqa: E402
from traveller.errors import Refusal  # noqa: E402


def prepare():
    """Ana may meet Cy, and Bo may meet Di. Both would be a paradox, since only Bo has played a week."""
    call_command("migrate", verbosity=0)
    stage = Stage()
    ana, bo, cy, di = stage.start("Ana", "Bo", "Cy", "Di")
    stage.meet(ana, bo)
    stage.meet(cy, di)
    stage.play(bo, "1 week")
    assert stage.wait(ana, cy) == stage.wait(bo, di) == {}


def meet(*names):
    """Record the meeting, say so, and commit only when standard input closes."""
    one, other = (Character.objects.get(name=name) for name in names)
    try:
        with transaction.atomic():
            record_meeting(one, other, by=one.campaign.founder)
            print("met", flush=True)
            sys.stdin.read()
    except Refusal as refusal:
        print(refusal)


if __name__ == "__main__":
    prepare() if sys.argv[1:] == ["prepare"] else meet(*sys.argv[1:])
