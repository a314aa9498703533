"""The ways that mail arrives. Each passes raw bytes to `intake.accepting.accept` before it acknowledges."""
