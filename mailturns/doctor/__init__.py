"""Checks the set-up, sends a test mail out and back in, and says what to fix."""
