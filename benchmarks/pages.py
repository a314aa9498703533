"""How fast pages are: `python -m benchmarks.pages [--scaled]`. The method is in docs/benchmarks.md."""

import argparse
import multiprocessing
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from time import perf_counter

from benchmarks.processes import postgres
from benchmarks.report import Figure, p95, print_figures
from benchmarks.site import temporary_site

SAMPLES = 60
WARM_UP = 2
BUDGET_MS = 150
MOST_GROWTH = 2
# Meetings stay within groups of this many, which only letters, news and NPCs join.
A_GROUP = 5
ONE_GROUP_TOO = ("Who may meet", "Chart")


def serve(is_full: bool, scaled: bool, asker: Connection) -> None:
    """Build a site of one size, and then time each request that is asked for."""
    with ExitStack() as stack:
        settings = {"DATABASE_URL": stack.enter_context(postgres())} if scaled else {}
        stack.enter_context(temporary_site(**settings))
        # Models can be imported only once Django is set up.
        from django.db import connection

        from benchmarks.large_campaign import FULL, TENTH, build
        from benchmarks.visits import PAGES, Visitor, fetch

        size = FULL if is_full else TENTH
        with connection.cursor() as cursor:
            if scaled:
                # Checking four million foreign keys would take longer than all the rest.
                cursor.execute("SET session_replication_role = replica")
            many = Visitor(build(size._replace(groups=size.characters // A_GROUP), "many"))
            one = Visitor(build(size, "one", with_turns=False))
            if scaled:
                cursor.execute("RESET session_replication_role")
                # As autovacuum would have, long before. SQLite gets no statistics, as in real use.
                cursor.execute("VACUUM ANALYZE")
        visits = {name: (many, page) for name, page in PAGES.items()}
        visits |= {f"{name}, all in one group": (one, PAGES[name]) for name in ONE_GROUP_TOO}
        asker.send(list(visits))
        stack.enter_context(suppress(EOFError))
        while True:
            name, number = asker.recv()
            visitor, page = visits[name]
            request = visitor.prepare(page, number)
            began = perf_counter()
            fetch(*request)
            asker.send(1000 * (perf_counter() - began))


def figures(sites: list[Connection]) -> Iterator[Figure]:
    """The two sizes take turns, so that a busy moment on the machine costs both."""

    def ask(site: Connection, name: str, number: int) -> float:
        site.send((name, number))
        return site.recv()

    names, _ = (site.recv() for site in sites)
    for name in names:
        rounds = [[ask(site, name, number) for site in sites] for number in range(-WARM_UP, SAMPLES)]
        full, tenth = (p95(times) for times in zip(*rounds[WARM_UP:], strict=True))
        yield Figure(
            name,
            f"p95 {full:.0f} ms, {full / tenth:.1f} times",
            f"p95 {tenth:.0f} ms",
            f"under {BUDGET_MS} ms, at most {MOST_GROWTH} times",
            full < BUDGET_MS and full <= MOST_GROWTH * tenth,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scaled", action="store_true", help="on PostgreSQL")
    scaled = parser.parse_args().scaled
    sites, servers = [], []
    for is_full in (True, False):
        ours, theirs = multiprocessing.Pipe()
        servers.append(
            multiprocessing.get_context("spawn").Process(target=serve, args=(is_full, scaled, theirs))
        )
        servers[-1].start()
        theirs.close()
        sites.append(ours)
    try:
        title = f"Pages, with 500 characters and 100,000 turns, on {'PostgreSQL' if scaled else 'SQLite'}"
        print_figures(title, "A tenth of the size", figures(sites))
    finally:
        for site in sites:
            site.close()
        for server in servers:
            server.join()


if __name__ == "__main__":
    main()
