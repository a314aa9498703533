"""Finds what an action would do, by doing it and rolling it back. For the referee alone."""
