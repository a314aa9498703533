"""The parts that the mail benchmarks share."""
