"""Handles incoming mail. Every transport calls `accepting.accept`; a task then checks and files the mail."""
