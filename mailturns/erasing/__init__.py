"""Finds what belongs to a person who is being erased, and blots their address out of the rest."""
