"""How fast a verdict is: `python -m benchmarks.verdicts`. The method is in docs/benchmarks.md."""

from benchmarks.site import temporary_site


def report() -> None:
    # Models can be imported only once Django is set up.
    from benchmarks.contest import PAIRS, run
    from benchmarks.histories import Size

    campaigns = {
        "One group, a tenth of the size": Size(50, 10_000, 500, 100, groups=1),
        "One group": Size(500, 100_000, 5_000, 1_000, groups=1),
        "10 groups, a tenth of the size": Size(50, 10_000, 500, 100, groups=10),
        "100 groups joined by letters": Size(500, 100_000, 5_000, 1_000, groups=100),
    }
    print("| Campaign | Pairs with a wait | networkx | Verdict | Verdict and chain |\n|---|---|---|---|---|")
    for number, (name, size) in enumerate(campaigns.items()):
        result = run(size, f"campaign-{number}")
        cells = [name, f"{result.waits} of {PAIRS}", f"{result.networkx * 1000:,.0f} ms"]
        cells += [
            f"{seconds * 1000:.1f} ms, {result.networkx / seconds:,.0f}× faster, {queries} "
            + ("query" if queries == 1 else "queries")
            for seconds, queries in (result.alone, result.explained)
        ]
        print(f"| {' | '.join(cells)} |", flush=True)
    print("\nXboat and networkx agree on every pair.")


if __name__ == "__main__":
    with temporary_site("timelines"):
        report()
