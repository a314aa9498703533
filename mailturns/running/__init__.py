"""Starts the work that is due: on `workers` if there are any, and otherwise `inline`, as in a command."""
