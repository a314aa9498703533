"""Reads character sheets and lists of people as they are written elsewhere. Start at `reader.py`."""
