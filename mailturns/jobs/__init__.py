"""The database as a queue of work, whatever the work is. `mailturns.tasks` names what runs on it."""
