"""Builds the demo: a small campaign in mid-play, made by the same actions and mail as a real one."""

from dataclasses import replace
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from campaign.actions import create_campaign
from campaign.maps.atlases import resolve_place
from campaign.models import Campaign, Person
from characters.actions import add_note
from characters.models import Character, OwnTable
from characters.tables import read_added, save_table
from mailturns.actions.drafts import save_draft
from mailturns.actions.meetings import meet
from mailturns.actions.npc_sheets import paste_npc_sheet
from mailturns.actions.players import add_character
from mailturns.actions.referees import choose_players_mail
from mailturns.actions.replies import publish_when_due, send_draft
from mailturns.actions.rewording import reword
from mailturns.actions.rules import run_into_draft
from mailturns.actions.scenes import part_from_scene
from mailturns.actions.sheets import edit_sheet
from mailturns.actions.turns import open_part
from mailturns.commands.lines import call_on
from mailturns.jobs import triggers
from mailturns.models import Draft, Reply
from mailturns.transports.practice import answer, practice_mail
from mailturns.writing import Seen, Writing
from timelines.actions.letters import pass_on_letter
from timelines.actions.maps import generate_subsector
from timelines.actions.news import record_news
from timelines.actions.npcs import describe_npc, track_npc
from timelines.actions.plans import plan_meeting
from timelines.checker import present
from traveller.calendar import WEEK
from traveller.durations import format_duration, parse_duration
from traveller.effects import parse_effects
from traveller.errors import Refusal
from traveller.places import parse_place

REFEREE = "referee@demo.invalid"
WELCOME = (
    "The mail is late, and somebody knows why.\n\n"
    "Welcome to the Salt Road: thirty-odd worlds, one express boat a week, and no news younger than the ship "
    "that brought it. Write as much or as little as you like. I answer on Sundays, with tea."
)
SCOUT = """
system = classic
trait Strength = 6
trait Dexterity = 9
trait Endurance = 8
trait Intelligence = 11
trait Education = 8
trait Social Standing = 5
skill Pilot = 2
skill Navigation = 1
skill Investigation = 1
credits +30,000 mustering out
field Career = Scouts, three terms
ship Second Post = type Scout, 100 tons, jump 2, 2G, hold 3, tank 40, 4 staterooms, scout, no accounts
fuel = full
secret Psionic strength = 9
"""
DOCKHAND = """
system = fast
trait Strength = 2
trait Dexterity = 1
trait Endurance = 1
trait Intelligence = 1
trait Education = 0
trait Social Standing = 1
skill Planetary Vehicle Ops = 3
skill Streetwise = 2
skill Brawling/Blades = 1
credits +5,000 savings
gear Cargo hook
"""
LAUNCH_PILOT = "9A8765, Ship's Boat-2, Blade-2, Brawling-1, blade, mesh, Cr400"
RUMOURS = """
The express boat's pilot was seen in the salt market a month before he vanished. (true)
The post office is paying off a ghost. (false: Hale is paying off a blackmailer)
A grey launch took on salt here, and paid in new notes. (true)
The scribes' guild will strike in [[1D+1]] weeks. (false)
Somebody on Tollen is buying old mailbags, full or empty. (true)
"""


def demo_referee() -> Person:
    """Return the demo's referee. The first call makes the campaign, and later calls leave it as it is."""
    if settings.XBOAT_IS_PUBLIC:
        raise Refusal("The demo is not for a public site. Leave out --demo, or unset XBOAT_URL.")
    referee = _made_up(REFEREE)
    if not referee.campaigns.exists():
        with triggers.using(triggers.run_here):
            _play(_Table(referee))
    return referee


def _made_up(address: str) -> Person:
    return Person.objects.get_or_create(email=address, defaults={"is_demo": True})[0]


class _Table:
    """The demo campaign, with a shorthand for each move of its players and its referee."""

    def __init__(self, referee: Person) -> None:
        slug = "demo"
        while Campaign.objects.filter(slug=slug).exists():
            slug += "-x"
        self.referee = referee
        self.campaign = create_campaign(slug, referee=referee.email, name="The Late Mail", by=None)
        choose_players_mail(self.campaign, welcome=WELCOME, receipts=Campaign.Receipts.FEW, by=referee)

    def seat(self, name: str, at: str) -> Character:
        player = _made_up(f"{name.split()[0].lower()}@demo.invalid").email
        return add_character(self.campaign, name, player=player, at=parse_place(at), by=self.referee)

    def writes(self, character: Character, text: str, hours_ago: int = 0) -> None:
        mails = practice_mail(self.campaign).filter(
            character=character, token__part=None, token__isnull=False
        )
        answer(mails.latest("id"), text, received_at=timezone.now() - timedelta(hours=hours_ago))

    def replies(self, character: Character, prose: str, time: str, place: str = "", *seen: Seen) -> None:
        self._send(self._draft(character, Writing(prose, time, place, sightings=frozenset(seen))))

    def replies_with_rule(self, character: Character, writing: Writing, line: str, dice: str = "") -> None:
        """Send a reply that ends with a rule's summary. The dice are given, to keep the story the same."""
        draft, call = self._draft(character, writing), call_on(line)
        assert call
        run_into_draft(draft, character, replace(call, faces=dice), by=self.referee)
        draft.refresh_from_db()
        self._send(draft)

    def corrects_last_reply(self, old: str, new: str) -> None:
        reply = Reply.objects.filter(turn__campaign=self.campaign).latest("id")
        reword(reply, reply.prose.replace(old, new), {}, seen=0, mailing=True, by=self.referee)

    def _draft(self, character: Character, writing: Writing) -> Draft:
        return save_draft(character, writing, stamp=open_part(character).turn.stamp(), by=self.referee)

    def _send(self, draft: Draft) -> None:
        send_draft(draft, by=self.referee)
        Draft.objects.filter(pk=draft.pk).update(send_at=draft.saved_at)
        publish_when_due(draft.pk)


def _rest_of(time: str, character: Character) -> str:
    """Return how much more the character must play to have played `time` in all."""
    return format_duration(parse_duration(time) - present(character).ends)


def _prepare(campaign: Campaign, bram: Character) -> None:
    """Add what the referee has ready for the open turns: rumours on Meridew, and a foe on Tollen."""
    by, rumours = campaign.founder, OwnTable(campaign=campaign)
    meridew, tollen = (resolve_place(campaign, name) for name in ("Meridew", "Tollen"))
    read_added(rumours, title="Talk of the salt market", text=RUMOURS, at=meridew, is_rumours=True)
    save_table(rumours, by=by)
    pilot = track_npc(campaign, "Mirel Voss", by=by)
    about = "She flies the grey launch, and has heard about the two men behind the shed."
    describe_npc(pilot, name=pilot.name, description=about, at=tollen, characters=[bram], by=by)
    paste_npc_sheet(pilot, LAUNCH_PILOT, by=by)


def _play(table: _Table) -> None:
    """Play the story so far, which is the house rule's example.

    Ines meets Bram, plays six months and meets Cato. Bram has played two months and a week in jump.
    """
    referee, campaign = table.referee, table.campaign
    worlds = ["Carrow", "Meridew", "Tollen", "Ashgate"]
    generate_subsector(campaign, "Outreach", name="The Salt Road", seed="64", world_names=worlds, by=referee)
    ines = table.seat("Ines Okoro", "Carrow, the highport")
    bram = table.seat("Bram Tessel", "Carrow, Dock Nine")
    cato = table.seat("Cato Vane", "Meridew")
    dara = table.seat("Dara Quill", "Ashgate")
    edit_sheet(ines, parse_effects(SCOUT), by=referee)
    edit_sheet(bram, parse_effects(DOCKHAND), by=referee)
    clerk = track_npc(campaign, "Postmaster Hale", by=referee)

    table.replies(
        ines,
        "The express boat is nine days late, and the whole highport has come to watch it dock. Its hull is "
        "cold. Its pilot's couch is empty, the straps still buckled.\n\n"
        "Postmaster Hale finds you in the crowd. “You used to fly these. One mailbag is missing, and I would "
        "like it back before anyone asks me *which*.”",
        "0",
        "",
        Seen(clerk.pk, None, "", "Frightened, and still in office."),
    )
    table.writes(bram, "I tell the harbour office that I saw nothing. Then I go and find whoever is asking.")
    table.writes(ines, "I ask around Dock Nine for whoever handled the boat's lines. I'm buying.")
    meet(ines, bram, by=referee)
    table.replies_with_rule(
        ines,
        Writing(
            "The dockhand is Bram Tessel, and he saw a grey launch leave the boat's shadow. Its docking "
            "permit was bought on Meridew. You have *Second Post* off the pad before he has finished your "
            "beer."
        ),
        "/jump Meridew",
        dice="2,5,1,3,1,4,4,4,6,4,2,1,4,1,4,4,5,1,6,4,3,6,2,5",
    )
    table.replies(
        ines,
        "Meridew has four hundred licensed scribes, and you drink tea with most of them. It takes half a "
        "year. The trail ends in the salt market, at the door of a retired forger.",
        _rest_of("6 months", ines),
        "Meridew, the salt market",
    )
    table.replies(
        cato,
        "Three quiet years on Meridew, mending clocks. Then one morning there is a woman in a scout's jacket "
        "at your door, holding a docking permit that you remember making.",
        "3 years",
        "Meridew, the salt market",
    )
    meet(ines, cato, together=True, by=referee)
    table.writes(ines, "I lay the permit on his bench. “Lovely work. Who was it for?”")
    table.writes(cato, "“A man on Tollen. I never asked his name.” The moment she has gone, I pack.")
    table.replies(
        ines,
        "> **Ines Okoro:** “Lovely work. Who was it for?”\n\n"
        "Forty clocks tick while he thinks about it.\n\n"
        "> **Cato Vane:** “A man on Tollen. I never asked his name.”\n\n"
        "His hands are steady, but he has wound the same clock twice.",
        "0",
    )
    part_from_scene(cato, by=referee)
    table.replies(
        cato,
        "You are on the noon packet with one bag and a name that you have not used in years. Tollen is all "
        "rain and cranes. The warehouse is where you left it, but **the clock is new**.",
        "1 week",
        "Tollen, the bonded yards",
    )
    table.corrects_last_reply("the clock is new", "the lock is new")
    table.replies_with_rule(
        bram,
        Writing(
            "The scout has hardly lifted when two men in grey overalls follow you behind the bonded shed. "
            "They would like you to forget the launch."
        ),
        '/fight foes="2 Thugs, stop 7"',
        dice="5,4,3,3,3,2,6,6,5,6,3,1,1,2,4,6,4,3,5,3,6,6,6,4,2,5,1,2",
    )
    table.replies(
        bram,
        "The harbour office sacks you for brawling. You work your passage to Tollen, where the cranes always "
        "need hands. On your third night shift, a grey launch sets down in the next yard.",
        _rest_of("2 months 1 week", bram),
        "Tollen, the bonded yards",
    )
    table.writes(
        dara,
        "I ask my editor for the story of the empty express boat.\n\n"
        "Whatever she gives me, I keep my eyes open on the way.",
    )
    table.replies_with_rule(
        dara,
        Writing(
            "> I ask my editor for the story of the empty express boat.\n\n"
            "She gives you eight hundred words on the salt harvest. The fare to Meridew is in the envelope, "
            "less her commission.\n\n"
            "> Whatever she gives me, I keep my eyes open on the way.\n\n"
            "The salt is as dull as you feared. The scout at the next table, who keeps unfolding the same "
            "docking permit, is not.",
            "2 weeks",
            "Meridew, the salt market",
        ),
        "/due 3 weeks The salt story shared=yes",
    )
    _prepare(campaign, bram)
    add_note(
        [cato], "Cato made two permits. The second is for a ship that has not been built yet.", by=referee
    )
    record_news(
        campaign,
        "The Carrow post office has burned down. Postmaster Hale is missing.",
        at=parse_place("Carrow"),
        when=bram,
        transit=3 * WEEK,
        by=referee,
    )
    plan_meeting(bram, cato, at=parse_place("Tollen"), by=referee)

    table.writes(
        bram,
        "I swing the crane round as if I'd misjudged it and set a container down across the launch's ramp. "
        "Then I climb down to apologise, slowly, and get a good look at everyone who comes out.\n"
        "/task make it look like an accident trait=Dexterity skill=Planetary Vehicle Ops\n\n"
        "/letter Ines Okoro\nYour grey launch is on Tollen, and so am I. Come if you still care. Bram",
        hours_ago=75,
    )
    pass_on_letter(campaign.letters.get(), ines, 2 * WEEK, by=referee)
    table.writes(
        dara,
        "I pick up my glass and move to her table. “That's a Carrow stamp,” I say. “They stopped using green "
        "ink last year. Would you like to know why?”\n\n/meet Ines Okoro\n\n"
        "/ooc Does my press card get me into the starport's records?",
        hours_ago=26,
    )
    table.writes(ines, "I don't believe a word of it. I take a room across the square and watch his door.", 5)
    table.writes(
        ines, "One more thing: before dark I ask at the post office whether anything has come for me.", 4
    )
    table.writes(cato, "Thanks! I did wonder about that clock. Enjoy your holiday!", 2)
