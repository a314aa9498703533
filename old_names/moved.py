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
    "desk.replying.beside": "desk.replying.sidebar",
    "desk.replying.outlook": "desk.replying.time_and_place",
    "mailturns.actions.rehearsal": "campaign.rehearsal",
    "mailturns.commands.slips": "mailturns.commands.typos",
    "mailturns.doctor.probe": "mailturns.probes.mail",
    "mailturns.intake.routing": "mailturns.routing",
    "mailturns.jobs.tracing": "mailturns.tracing",
    "mailturns.outbox.signin": "mailturns.outbox.to_anyone",
    "mailturns.rules.raids": "mailturns.rules.plays",
    "mailturns.transports.providers.outgoing": "mailturns.outbox.providers",
}

# For an old module, each name that went its own way: {"old.module": {"old_name": "new.module:new_name"}}.
NAMES: dict[str, dict[str, str]] = {
    "desk.context": {"State": "mailturns.models:OutgoingMail.State", "UNSENT": "old_names.pages:UNSENT"},
    "desk.keeping.making_way": {"make_way": "backups.restore:keep_safety_copy"},
    "desk.keeping.settling": {
        "State": "mailturns.models:OutgoingMail.State",
        "settle": "backups.restore:hold_unsent",
    },
    "desk.prefetching": {"set_prefetched": "old_names.pages:set_prefetched"},
    "desk.proxies": {
        "forwarded_scheme": "desk.middleware:forwarded_scheme",
        "logger": "desk.middleware:logger",
    },
    "desk.replying.outlook": {"put_off": "old_names.pages:put_off"},
    "desk.replying.rules": {
        "Afterwards": "desk.replying.forecast:Afterwards",
        "afterwards": "old_names.pages:afterwards",
    },
    "desk.replying.writing": {"read_writing": "old_names.pages:read_writing"},
    "mailturns.actions.drafts": {"Seen": "mailturns.writing:Seen", "Writing": "mailturns.writing:Writing"},
    "mailturns.actions.erasure": {"ERASED": "mailturns.erasing.blotting:ERASED"},
    "mailturns.actions.replies": {"outlook_of": "old_names.mail:outlook_of"},
    "mailturns.actions.turns": {"file_submission": "old_names.mail:file_submission"},
    "mailturns.commands.orders": {"extent": "mailturns.outbox.size:extent"},
    "mailturns.commands.referees": {"SAFELY_SHORT": "mailturns.reading.wrapping:SAFELY_SHORT"},
    "mailturns.commands.rules": {
        "CONTEXT": "mailturns.rules.inline_dice:CONTEXT",
        "INLINE": "mailturns.rules.inline_dice:INLINE",
        "inline_call": "mailturns.rules.inline_dice:inline_call",
        "inline_result": "mailturns.rules.inline_dice:inline_result",
    },
    "mailturns.doctor.machine": {"LEAST_FREE_MB": "campaign.site_problems:NEARLY_FULL_MB"},
    "mailturns.doctor.probe": {"has_returned": "old_names.mail:has_returned"},
    "mailturns.jobs.tracing": {"being_filed": "old_names.mail:being_filed"},
    "mailturns.queue": {"replies_on_their_way": "old_names.pages:replies_on_their_way"},
    "mailturns.rules.sheets": {"Line": "mailturns.rules.sheets:DatedChange"},
    "mailturns.tasks": {"SENDS_A_SWEEP": "mailturns.running.workers:SENDS_A_SWEEP"},
    "mailturns.transports.mailbox.sorting": {"PROBE": "mailturns.probes.mail:PROBE"},
    "traveller.rules.gurps.designs": {
        "parse_entry": "traveller.rules.gurps.entries:parse_entry",
        "parse_skill": "traveller.rules.gurps.entries:parse_skill",
        "repeated": "traveller.rules.gurps.entries:repeated",
        "total": "traveller.rules.gurps.entries:total",
    },
    "traveller.space.profiles": {"profile": "old_names.profiles:profile"},
}
