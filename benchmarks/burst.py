"""A burst of mail on a hosting site: `python -m benchmarks.burst`. The method is in docs/benchmarks.md."""

from argparse import ArgumentParser

from benchmarks.mail_runs.post import Sink
from benchmarks.processes import whole_site
from benchmarks.report import print_figures

if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m benchmarks.burst", description=__doc__)
    parser.add_argument(
        "--campaigns", type=int, default=1000, choices=(100, 1000), help="each brings ten mails"
    )
    campaigns, outgoing = parser.parse_args().campaigns, Sink()
    with whole_site(outgoing, scaled=True) as site:
        # Models can be imported only once Django is set up.
        from benchmarks.mail_runs.hosting import Burst

        print_figures("A burst", "Beside", Burst(site, outgoing, campaigns).figures())
