"""What an archive holds. Every model has one line in CONTENTS."""

from dataclasses import dataclass

from backups.schema import Table, references, tables_of


@dataclass(frozen=True)
class LeftOut:
    """Marks a model whose rows are not archived."""

    reason: str


_MAIL = LeftOut("A log of one site's mail, full of its reply addresses. The story has the words and files.")
_SITE = LeftOut("It belongs to the site.")

# A model's lookup to its campaign, or why it is left out. Many-to-many tables follow their two ends.
CONTENTS: dict[str, str | LeftOut] = {
    "campaign.Campaign": "pk",
    "campaign.MappedRoute": "sector__campaign",
    "campaign.MappedWorld": "sector__campaign",
    "campaign.Note": "campaign",
    "campaign.OtherName": "world__sector__campaign",
    "campaign.Person": LeftOut("An account belongs to the site. Only the address travels."),
    "campaign.Refereeship": "campaign",
    "campaign.Sector": "campaign",
    "campaign.SentForm": _SITE,
    "campaign.SignInLink": _SITE,
    "campaign.Snippet": "campaign",
    "campaign.Tally": _SITE,
    "characters.Change": "character__campaign",
    "characters.Character": "campaign",
    "characters.OwnTable": "campaign",
    "characters.Roll": "working__campaign",
    "characters.Working": "campaign",
    "timelines.Amendment": "character__campaign",
    "timelines.Appearance": "npc__campaign",
    "timelines.Clock": "character__campaign",
    "timelines.History": "campaign",
    "timelines.Letter": "campaign",
    "timelines.Meeting": "campaign",
    "timelines.News": "campaign",
    "timelines.Npc": "campaign",
    "timelines.Plan": "campaign",
    "timelines.Span": "character__campaign",
    "timelines.Tie": "campaign",
    "timelines.Wish": "plan__campaign",
    "mailturns.Adjustment": "draft__turn__campaign",
    "mailturns.Application": "campaign",
    "mailturns.Candidate": "application__campaign",
    "mailturns.Door": "campaign",
    "mailturns.Entry": "change__character__campaign",
    "mailturns.Leg": "part__turn__campaign",
    "mailturns.RuleRequest": "character__campaign",
    "mailturns.Statement": "application__campaign",
    "mailturns.Aside": "draft__turn__campaign",
    "mailturns.Attachment": "campaign",
    "mailturns.Draft": "turn__campaign",
    "mailturns.Erasure": "campaign",
    "mailturns.Folder": _SITE,
    "mailturns.IncomingMail": _MAIL,
    "mailturns.KnownSender": "campaign",
    "mailturns.Mailbox": _SITE,
    "mailturns.MeetRequest": "character__campaign",
    "mailturns.Message": "campaign",
    "mailturns.NpcChange": "npc__campaign",
    "mailturns.OptOut": LeftOut("A secret of one site's mail. The choice made with it is in the seat."),
    "mailturns.Original": _MAIL,
    "mailturns.OutgoingMail": _MAIL,
    "mailturns.Part": "turn__campaign",
    "mailturns.PastImport": "campaign",
    "mailturns.PastListing": "run__campaign",
    "mailturns.PastMail": "character__campaign",
    "mailturns.Question": "character__campaign",
    "mailturns.Reply": "turn__campaign",
    "mailturns.ReplyVersion": "part__turn__campaign",
    "mailturns.Restoration": _SITE,
    "mailturns.Seat": "character__campaign",
    "mailturns.Sighting": "draft__turn__campaign",
    "mailturns.Submission": "part__turn__campaign",
    "mailturns.Token": "character__campaign",
    "mailturns.Told": "character__campaign",
    "mailturns.Turn": "campaign",
    "desk.SearchEntry": LeftOut("The search index is built again."),
}

# Columns that an export never writes and an import never reads. Each takes its default.
WITHHELD = {"mailturns.Token": ("value",), "mailturns.Application": ("value",)}

# Written in place of a draft's up-to-date stamp. A real one is a digest of ids, which an import changes.
CURRENT_STAMP = "current"


def archived_tables() -> dict[Table, str]:
    """Return the tables that an archive holds, each with its lookup to the campaign."""
    kept = {table: path for table in tables_of() if isinstance(path := CONTENTS.get(table._meta.label), str)}
    for table in tables_of():
        if table._meta.auto_created:
            (near, owner), (_, other) = references(table).items()
            if owner in kept and not is_dropped(other):
                kept[table] = f"{near.removesuffix('_id')}__{kept[owner]}"
    return {table: kept[table] for table in tables_of() if table in kept}


def is_dropped(target: Table) -> bool:
    """Check whether a foreign key to this table is set to null in an archive."""
    return target._meta.label != "campaign.Person" and isinstance(CONTENTS.get(target._meta.label), LeftOut)
