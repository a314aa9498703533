"""Old turns to bring in, written briefly."""

from datetime import UTC, datetime, timedelta

from mailturns.actions.past import add_past, begin_import, finish_import
from mailturns.old_turns import OldFile, OldMail, OldTurn
from mailturns.story import passage, story_parts

FIRST_DAY = datetime(2019, 5, 1, 12, tzinfo=UTC)


def old(text, day, *, file="", **fields):
    """A mail of that day of May 2019. `file` names an attachment."""
    files = [OldFile(file, "application/pdf", file.encode())] if file else []
    fields = {"key": text[:60], "message_id": f"<{day}@old.example>", "cut": "", **fields}
    return OldMail(text=text, sent_at=FIRST_DAY + timedelta(days=day - 1), files=lambda: files, **fields)


def turns(brief):
    """Read "p1 r2 | p3" as two turns. A "p" is the player's mail, an "r" the referee's, and 1 its day."""
    return [
        OldTurn(*(tuple(old(one, int(one[1:])) for one in turn.split() if one[0] == side) for side in "pr"))
        for turn in brief.split("|")
    ]


def bring_in(table, character, past):
    """Import turns, or a brief of them. The import that is returned has what it `added`."""
    run = begin_import(table.campaign, "old.mbox", by=table.referee.person)
    run.added = add_past(run, character, turns(past) if isinstance(past, str) else past, by=run.author)
    finish_import(run)
    return run


def story(character):
    """The story as a brief. The open turn is in brackets."""
    parts = list(story_parts(character))
    briefs = [" ".join([*told.submissions, *told.prose.split()]) for told in map(passage, parts)]
    assert [part.number for part in parts] == sorted({part.number for part in parts})
    return " | ".join([*briefs[:-1], f"[{briefs[-1]}]"])
