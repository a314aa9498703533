"""Rolling on a table: any by its name, or for a rumour, an encounter or a reaction."""

from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.places import same_world
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Mod, Where
from traveller.rules.prepared.drawing import Drawing, as_sentence
from traveller.rules.prepared.patrons import patron
from traveller.rules.prepared.stock import (
    IN_PORT,
    MOODS,
    ON_THE_STREET,
    PATRONS,
    REACTIONS,
    RUMOURS,
    STOCK,
    added_tables,
    in_reach,
)
from traveller.summaries import brief
from traveller.table_rolls import Entry
from traveller.tables import Table, Tables
from traveller.wording import FOR_YOU_ALONE, paragraphs, sentences
from traveller.world_conditions import holds


def _titles(own: Tables, world: str) -> tuple[str, ...]:
    return tuple(in_reach(own, world))


def _titles_of_rumours(own: Tables, world: str) -> tuple[str, ...]:
    return tuple(name for name, table in in_reach(own, world).items() if table.is_rumours)


def _outcome(drawing: Drawing, told: str, result: str) -> Outcome:
    secrets = sentences(*drawing.secrets)
    return Outcome(
        told,
        paragraphs(secrets and f"{FOR_YOU_ALONE} {secrets}", drawing.working),
        {"result": result, "secret": secrets},
        effects=drawing.effects,
        summary=drawing.summary_of(told),
    )


def _draw(drawing: Drawing, table: Table[Entry], mod: int = 0) -> Outcome:
    result = drawing.draw(table, mod=mod)
    lead = f"{brief(drawing.play.name)} hears a rumour:" if table.is_rumours else ""
    return _outcome(drawing, sentences(lead, as_sentence(result)), result)


@procedure("table", "Roll on a table", group="Dice and tasks")
def roll_on_table(
    play: Play,
    *,
    table: Annotated[str, Ask("Table", among=tuple(it.title for it in STOCK), among_tables=_titles)],
    mod: Mod = 0,
    world: Where = "",
) -> Outcome:
    """One of your own tables, or one of Xboat's. Add yours under Notes, then Tables."""
    drawing = Drawing(play, world)
    chosen = drawing.named(table)
    if chosen.name == PATRONS.name:
        return patron.function(play, world=world)
    if chosen.name == REACTIONS.name:
        return reaction.function(play, mod=mod, world=world)
    return _draw(drawing, chosen, mod)


@procedure("rumour", "Hear a rumour", group="People")
def rumour(
    play: Play,
    *,
    table: Annotated[
        str, Ask("Table", hint="If blank, this world’s", among=("Rumours",), among_tables=_titles_of_rumours)
    ] = "",
    world: Where = "",
) -> Outcome:
    """A rumour that the character has not heard yet. Only you are told whether it is true. It comes from
    your tables for this world, then from those for any world. If you have neither, it is one of Xboat's."""
    drawing = Drawing(play, world)
    if table:
        if not (chosen := drawing.named(table)).is_rumours:
            raise Refusal(f"table: “{chosen.title}” is not a table of rumours. Roll it with /table.")
        return _draw(drawing, chosen)
    added = [it for it in added_tables(play.replaced) if it.is_rumours]
    own = [it for it in added if same_world(it.world, drawing.key)] + [it for it in added if not it.world]
    tables = own or [play.table(RUMOURS)]
    return _draw(drawing, next(filter(drawing.unheard, tables), tables[0]))


@procedure("encounter", "A chance encounter", group="People")
def encounter(
    play: Play, *, where: Annotated[Literal["port", "street"], Ask("Where")] = "port", world: Where = ""
) -> Outcome:
    """Someone or something met in port or on the street, to suit the world. Only you see what lies behind
    it."""
    drawing = Drawing(play, world)
    return _draw(drawing, drawing.in_place_of(IN_PORT if where == "port" else ON_THE_STREET))


@procedure("reaction", "A stranger's reaction", group="People")
def reaction(
    play: Play, *, npc: Annotated[str, Ask("Who reacts")] = "The stranger", mod: Mod = 0, world: Where = ""
) -> Outcome:
    """How someone takes to the character at first sight. The world's law, population, port and travel zone
    count."""
    drawing = Drawing(play, world)
    table = drawing.in_place_of(REACTIONS)
    moods = [row for row in play.table(MOODS) if holds(row.where, drawing.world)]
    if moods:
        play.remark(f"For the world: {', '.join(f'{row.modifier:+} for {row.where}' for row in moods)}.")
    result = drawing.draw(table, mod=mod + sum(row.modifier for row in moods))
    told = f"{brief(npc)} is {result}" if result[0].islower() else f"{brief(npc)}: {result}"
    return _outcome(drawing, as_sentence(told), result)
