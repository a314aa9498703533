"""Programs that measure Xboat. `docs/benchmarks.md` gives their method and figures."""
