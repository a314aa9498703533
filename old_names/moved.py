"""Where each moved or renamed name of an earlier release is now. Both tables are in alphabetical order."""

# An old module or package, and the one that has its names now. What was in a package moves with it.
MODULES = {
    "desk.keeping": "backups",
    "desk.keeping.indexing": "desk.search.rebuilding",
    "desk.keeping.making_way": "backups.restore",
    "desk.keeping.settling": "backups.restore",
    "desk.keeping.storing": "backups.restore",
    "desk.keeping.whole_files": "campaign.whole_files",
    "desk.management": "backups.management",
}

# For an old module, each name that went its own way: {"old.module": {"old_name": "new.module:new_name"}}.
NAMES: dict[str, dict[str, str]] = {
    "desk.keeping.making_way": {"make_way": "backups.restore:keep_safety_copy"},
    "desk.keeping.settling": {
        "State": "mailturns.models:OutgoingMail.State",
        "settle": "backups.restore:hold_unsent",
    },
}
