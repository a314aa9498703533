"""The look-up that says where and when characters can meet."""

from typing import Annotated
from urllib.parse import urlencode

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.procedures import Outcome, Play, procedure
from traveller.space.parties import Proposal, Terms
from traveller.summaries import and_list, brief, roughly
from traveller.wording import paragraphs


@procedure("rendezvous", "Where and when they can meet", group="Reference", is_lookup=True)
def rendezvous(
    play: Play,
    *,
    with_: Annotated[str, Ask("With whom", hint="Other characters, with commas between them")],
    world: Annotated[str, Ask("Where", hint="Blank: wherever is soonest")] = "",
    fuel: Annotated[bool, Ask("Fuel at every stop")] = False,
    avoid_red: Annotated[bool, Ask("No stop in a red zone")] = False,
    passage: Annotated[bool, Ask("All take passage, and leave their ships")] = False,
) -> Outcome:
    """The worlds where this character can meet others soonest, with each one's route, journey and wait. It
    counts from the replies that have been sent, and no player reads any of it."""
    if not play.party:
        raise Refusal("A meeting can be planned only in a campaign, where the other characters are.")
    at = play.atlas.place(world) if world else None
    if at and not at.world:
        raise Refusal("A rendezvous needs a world: nobody can be met between worlds.")
    others = [name.strip() for name in with_.split(",") if name.strip()]
    party = play.party(others, Terms(passage, fuel, avoid_red))
    names = and_list((brief(one.name, 4) for one in party.travellers), rest="the others")
    if party.can_meet_now and not at:
        summary = f"{names} may meet now, where they are."
        return Outcome("", summary, {"seconds": 0}, summary=summary)
    found = [party.meeting_at(at)] if at else party.proposals()
    best = found[0]
    when = f"within {roughly(best.seconds)}" if best.seconds else "now"
    summary = f"{names} can meet {'' if at else 'soonest '}at {brief(str(best.place))}, {when}."
    page = f"{party.page}&{urlencode({'at': at.text})}" if at else party.page
    account = paragraphs(summary, *map(_told, found), party.page and f"Draft all their downtime: <{page}>")
    values = {"seconds": best.seconds, "worlds": [one.place.text for one in found]}
    return Outcome("", account, values, summary=summary)


def _told(proposal: Proposal) -> str:
    heading = f"**At {proposal.place}**{', a red zone' if proposal.is_red else ''}:"
    return paragraphs(heading, "\n".join(f"- {one}" for one in proposal.itineraries))
