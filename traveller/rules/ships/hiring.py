"""Taking NPCs on as crew."""

from typing import Annotated

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.names import loose_key
from traveller.others import NPC_NAMES, Other, plain_name
from traveller.procedures import Outcome, Play, procedure
from traveller.rows import Column, Rows
from traveller.rules.ships.crew import POST_SKILLS, npc_in_post, post_named, skill_at
from traveller.rules.ships.overruling import ship_of
from traveller.rules.ships.rates import SALARIES
from traveller.sheets import Sheet
from traveller.ships.describing import the_ship
from traveller.ships.particulars import name_for_a_line
from traveller.summaries import and_list, brief, summarise

_HANDS = Rows(
    "Add a crew member",
    (Column("NPC", among=(NPC_NAMES,), is_needed=True),),
    (Column("Post", "as {}", "their best", among=(SALARIES,)),),
)


@procedure("hire", "Take NPCs on as crew", group="Ships")
def hire(
    play: Play,
    *,
    crew: Annotated[
        tuple[str, ...], Ask("Crew", lines=True, syntax="Such as: Hale, as pilot; Mira", rows=(_HANDS,))
    ],
) -> Outcome:
    """Puts NPCs in the ship's crew. Each is paid for their post, and rolls at it with their own skill."""
    ship, entries, told = ship_of(play), list[str](), []
    newcomers: list[Effect] = []
    for line in crew:
        typed, _, asked = line.replace(", as ", ",").replace(" as ", ",").partition(",")
        if not (npc := play.npc(typed)):
            npc = Other(name_for_a_line(typed), Sheet(), is_npc=True)
            play.remark(f"{npc.name} is added to your NPCs, with no sheet yet.")
            newcomers.append(Effect("npc", npc.name))
        if any(loose_key(npc_in_post(entry)) == loose_key(npc.name) for entry in (*ship.crew, *entries)):
            raise Refusal(f"{npc.name} is in the crew already.")
        post = _post(play, npc, asked.strip())
        entries.append(f"{post.capitalize()} ({plain_name(npc.name)})")
        told.append((typed.strip(), post))
    verb = "joins" if len(told) == 1 else "join"

    def sentence(names: list[str]) -> str:
        return f"{and_list(names)} {verb} the crew of {the_ship(ship.name)}."

    return Outcome(
        sentence([f"{name} ({post})" for name, post in told]),
        effects=(*newcomers, *(Effect("crew", entry, 1) for entry in entries)),
        summary=summarise(sentence([f"{brief(name)} the {post}" for name, post in told])),
    )


def _post(play: Play, npc: Other, asked: str) -> str:
    """Return the post that was asked for, or else the one at which the NPC is best."""
    skills = {post: level for post in POST_SKILLS if (level := skill_at(npc.sheet, post)) is not None}
    if not asked:
        if not skills:
            raise Refusal(f"{npc.name} has no skill for a post, so name one, as in “{npc.name}, as steward”.")
        return max(skills, key=skills.__getitem__)
    post = (post_named(play, asked) or play.table(SALARIES).named(asked)[0]).lower()
    if post in POST_SKILLS and post not in skills:
        play.remark(f"{npc.name}’s sheet has no skill for a {post}.")
    return post
