"""Runs all of the doctor's checks, in order."""

from collections.abc import Generator, Iterable, Iterator

from mailturns.doctor.findings import Finding
from mailturns.doctor.loop import LOOP, check_loop
from mailturns.doctor.machine import check_database, check_home, check_storage, check_workers
from mailturns.doctor.ways import check_address, check_stuck_mail, check_way_in, check_way_out
from mailturns.setup import mail_setup


def _all_pass(*checks: Iterable[Finding]) -> Generator[Finding, None, bool]:
    """Yield the checks' findings, and return whether all were good."""
    is_well = True
    for findings in checks:
        for finding in findings:
            is_well &= finding.ok
            yield finding
    return is_well


def examine_site(*, wait: int, saves: bool = False) -> Iterator[Finding]:
    """Yield each finding as soon as it is made. If `wait` is 0, no test mail is sent.

    With `saves`, what the test mail shows about plus-addresses goes into the saved settings.
    """
    if not (yield from _all_pass(check_home(), check_database())):
        return
    yield from check_storage()
    is_ready = yield from _all_pass(check_workers(), check_address(), check_way_out(), check_way_in())
    yield from check_stuck_mail()
    if mail_setup().practice:
        yield Finding(LOOP, "Not tried, since no mail is leaving.")
    elif not is_ready:
        yield Finding(LOOP, "Not tried.", "Mend what is wrong above, and test again.")
    elif wait:
        yield check_loop(wait, saves=saves)
