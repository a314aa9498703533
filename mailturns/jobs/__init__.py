"""Uses the database as a queue of work. The tasks that run on it are in `mailturns.tasks`."""
