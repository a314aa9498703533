"""What a campaign means to those who play it, with no ids, so that it holds for a copy too.

A later release may add keys. It may change how a fact is fetched, but not the fact.
"""

import hashlib
import json
from dataclasses import asdict
from itertools import combinations
from pathlib import Path

from django.apps import apps

from campaign.maps.atlases import atlas_of
from characters.rolling import all_rolls
from characters.sheets import sheet_of
from characters.tables import own_tables
from desk.models import SearchEntry
from desk.search.finding import matching, terms_of
from mailturns.models import Draft, Token
from mailturns.rules.npc_sheets import Life
from mailturns.story import passage, story_parts
from timelines.accounts import describe_moment
from timelines.actions.plans import open_plans
from timelines.checker import judge
from traveller.calendar import format_date

SEARCHES = ("zeppelin", "burning port", "Hale", "quiet years", '"come quickly"')


def facts_of(campaign):
    cast = list(campaign.characters.order_by("name"))
    facts = {
        "characters": {character.name: _character(character) for character in cast},
        "npcs": {npc.name: _life(npc) for npc in campaign.npcs.all()},
        "tables": {name: _table(table) for name, table in own_tables(campaign).items()},
        "events": sorted(
            f"{news.place}, {describe_moment(news)}: {news.text}" for news in campaign.news.all()
        ),
        "events in drafts": [draft.events for draft in Draft.objects.filter(turn__campaign=campaign)],
        "verdicts": {f"{one} and {other}": _verdict(one, other) for one, other in combinations(cast, 2)},
        "rendezvous": [
            [plan.place, {wish.character.name: wish.meets_at for wish in plan.wishes.all()}]
            for plan in open_plans(campaign.pk)
        ],
        "searches": {typed: hits(campaign, typed) for typed in SEARCHES},
        "worlds": sorted(f"{world.hex} {world.name} {world.uwp}" for world in atlas_of(campaign)),
        "drafts": [draft.prose for draft in Draft.objects.filter(turn__campaign=campaign)],
        "applications": {
            application.email: [statement.text for statement in application.statements.all()]
            for application in campaign.applications.filter(state="open")
        },
    }
    return json.loads(json.dumps(facts, default=str))


def hits(campaign, typed):
    found = matching(campaign.pk, terms_of(typed), None, skip=0, most=100)
    return sorted(SearchEntry.objects.filter(pk__in=found).values_list("text", flat=True))


def reply_addresses(campaign):
    tokens = Token.objects.filter(character__campaign=campaign, part=None, revoked_at=None)
    return {token.character.name: token.address for token in tokens}


def migration_digests():
    digests = {}
    for app in (app for app in apps.get_app_configs() if not app.name.startswith("django.")):
        for path in sorted(Path(app.path, "migrations").glob("[0-9]*.py")):
            text = path.read_text(encoding="utf-8")  # which reads every line ending alike
            digests[f"{app.name}/migrations/{path.name}"] = hashlib.sha256(text.encode()).hexdigest()
    return digests


def _character(character):
    spans = character.spans.order_by("number")
    return {
        "player": character.player and character.player.email,
        "state": character.state,
        "timeline": [f"{format_date(span.date)} {span.place}" for span in spans],
        "story": [_turn(passage(part)) for part in story_parts(character)],
        "sheet": asdict(sheet_of(character)),
        "rolls": [[roll.notation, roll.faces, roll.total, roll.secret] for roll in all_rolls(character)],
    }


def _table(table):
    return [table.title, table.origin, table.world, table.is_rumours, str(table.dice), table.cells()]


def _life(npc):
    life = Life.of(npc)
    return [asdict(life.after(seen)) for seen in (None, *npc.appearances.all())]


def _turn(told):
    return {
        "submissions": told.submissions,
        "reply": told.prose,
        "aside": told.aside,
        "heard": [item.text for item in told.heard],
        "company": told.company,
        "files": [[file.name, _content(file)] for file in told.own_files + told.files],
    }


def _content(attachment):
    with attachment.file.open() as file:
        return file.read().decode()


def _verdict(one, other):
    verdict = judge(one, other)
    behind = verdict.shortfall and (one if verdict.shortfall.behind == one.pk else other)
    return {"reasons": verdict.reasons, "wait": behind and [behind.name, verdict.shortfall.seconds]}
