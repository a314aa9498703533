"""Starts the work that is due: by `workers` if there are any, and otherwise `inline`, as in a command."""
