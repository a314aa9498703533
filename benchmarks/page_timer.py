"""One site of `benchmarks.pages`, in a process of its own. Its settings come from the environment.

This file and `visits.py` are copied into the checkout of an earlier revision, so they use only old names.
"""

import json
import sys
from contextlib import suppress
from time import perf_counter, process_time

import django
from django.core.management import call_command
from django.db import connection

# Meetings stay within groups of this many, which only letters, news and NPCs join.
A_GROUP = 5
ONE_GROUP_TOO = ("Who may meet", "Chart")


def build(size_name: str) -> None:
    """Store the two campaigns: `many` has many groups, and `one` has everyone in one."""
    # Models can be imported only once Django is set up.
    from benchmarks import large_campaign

    size = {"full": large_campaign.FULL, "tenth": large_campaign.TENTH}[size_name]
    if connection.vendor == "postgresql":
        # Checking four million foreign keys would take longer than all the rest.
        connection.cursor().execute("SET session_replication_role = replica")
    large_campaign.build(size._replace(groups=size.characters // A_GROUP), "many")
    large_campaign.build(size, "one", with_turns=False)


def time_requests() -> None:
    """Print the pages' names. Then answer each line of input with the milliseconds that its request took."""
    from benchmarks.visits import PAGES, Visitor, fetch
    from campaign.models import Campaign

    if connection.vendor == "postgresql":
        # As autovacuum would have, long before. SQLite gets no statistics, as in real use.
        connection.cursor().execute("VACUUM ANALYZE")
    many, one = (Visitor(Campaign.objects.get(slug=slug)) for slug in ("many", "one"))
    visits = {name: (many, page) for name, page in PAGES.items()}
    visits |= {f"{name}, all in one group": (one, PAGES[name]) for name in ONE_GROUP_TOO}
    with suppress(ImportError):  # release 0.1.0 does this as Django is set up
        from xboat.garbage import freeze_what_is_loaded

        freeze_what_is_loaded()
    print(json.dumps(list(visits)), flush=True)
    for line in sys.stdin:
        name, number, by_processor = json.loads(line)
        (visitor, page), clock = visits[name], process_time if by_processor else perf_counter
        with visitor.visiting(page, number) as request:
            began = clock()
            fetch(*request)
            took = clock() - began
        print(1000 * took, flush=True)


if __name__ == "__main__":
    django.setup()
    call_command("migrate", verbosity=0, stdout=sys.stderr)
    if size_to_build := sys.argv[1:]:
        build(*size_to_build)
    else:
        time_requests()
    connection.close()
