"""Traveller's weapons, armour, drugs and other equipment in GURPS. Weapons' prices are Traveller's own."""

from decimal import Decimal
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.tables import Table

VEST = Decimal("0.4")


class Gun(NamedTuple):
    weapon: str
    type: Annotated[str, Ask("Type")]
    damage: Annotated[str, Ask("Damage")]
    ss: Annotated[str, Ask("SS")]
    acc: Annotated[str, Ask("Acc")]
    half_damage: Annotated[str, Ask("½D")]
    max: Annotated[str, Ask("Max")]
    rof: Annotated[str, Ask("RoF")]
    shots: Annotated[str, Ask("Shots")]
    st: Annotated[str, Ask("ST")]
    rcl: Annotated[str, Ask("Rcl")]
    lc: Annotated[str, Ask("LC")]
    weight: Annotated[str, Ask("Weight in pounds")]
    notes: str


_BURIED = "DR counts double. It adds 1d of blast, or five times that if it lodges in flesh."
_SNUB = (
    "Slow enough to block like an arrow. With Zero-G Combat 12, recoil in free fall is only -1. The referee "
    "rules on tranquilliser rounds."
)
_HEAVY = "The note on its ST is lost."
_NOTES = {
    "Submachine Gun": "In one hand it has SS +3, Acc -3 and double Rcl.",
    "ACR (HE)": _BURIED,
    "ACR (HDDS)": "DR is divided by 3, and so is the damage that gets through.",
    "Snub Pistol (HE)": f"{_BURIED} It lodges only if it wounds. {_SNUB}",
    "Snub Pistol (APE)": f"Its shaped charge adds 1d. DR and damage are both halved. {_SNUB}",
    "Accelerator Rifle": "With Zero-G Combat 12, recoil in free fall is only -2.",
    "Gauss Rifle": "DR is divided by 3, and the damage that gets through by 2.",
    "PGMP-13": _HEAVY,
    "FGMP-14": _HEAVY,
    "RAM Grenade Launcher": "It can be fired flat, with Guns skill and sights.",
}
_FIGURES = """
Body Pistol|cr|1d+2|10|2|50|200|3~|6|7|-1|5|
Automatic Pistol|cr|3d+1|10|3|200|2,000|3~|15|9|-2|5|
Revolver|cr|3d+1|10|4|275|2,750|3~|6|10|-2|5|
Shotgun|cr|4d|12|5|25|150|3~|10|12|-3|4|
Submachine Gun|cr|3d+1|10|7|200|2,000|10|30|10|-1|3|
Carbine|cr|6d|10|10|500|3,000|3~|10|8|-1|4|
Assault Rifle|cr|6d|10|10|500|3,000|10|30|8|-1|2|
Rifle|cr|8d|12|11|1,000|4,500|3~|20|9|-1|3|
Automatic Rifle|cr|8d|12|11|1,000|4,500|10|20|9|-1|1|
ACR (HE)|cr|5d|9|15|1,000|4,500|10|20|9|-1|0|
ACR (HDDS)|cr|8d|9|15|1,250|6,000|10|20|9|-1|0|
Snub Pistol (HE)|cr|1d-3|14|2|25|100|3~|6||0|2|
Snub Pistol (APE)|cr|1d-2|14|2|25|100|3~|6||0|2|
Accelerator Rifle|cr|5d|12|9|500|3,000|8|15|7|0|2|
Laser Carbine|imp|11d|10|11|750|1,200|3~|50||0|1|
Laser Rifle|imp|2d×10|12|13|1,500|2,000|3~|50||0|0|
Gauss Rifle|cr|8d|11|18|1,750|7,500|20|40|9|-1|0|
PGMP-12|imp|4d×10|14|4|200|750|1|40|14/T|-5|-1|
PGMP-13|imp|4d×12|15|2|300|1,000|1|||-5|-2|
PGMP-14|imp|4d×12|15|3|300|1,000|1||9|-1|-3|
FGMP-14|imp|6d×10|15|2|300|1,000|1|||-5|-4|
FGMP-15|imp|8d×8|15|3|300|1,000|1||9|-1|-5|
Grenade Launcher||5d×2|13|4||400|1|1|8|-1|0|
RAM Grenade Launcher||5d×2|10|6||1,000|1|3|8|0|0|
Light Machine Gun|cr|8d|12|10|1,000|4,500|20|100|12/T|-1||12
Autocannon (API)|cr|4d×5|20|15|1 mile|3 miles|40|||||over 660
Autocannon (HE)|cr|4d (10)|20|15|1.5 miles|3 miles|40|||||over 660
VRF Gauss Gun|imp|6d×3 (3)|14|16|1 mile|4.5 miles|60|||||4,400
Automatic Grenade Launcher||5d×2|13|4||400|12|16|14/T|-1||13
Automatic RAM Grenade Launcher||5d×2|10|6||1,000|12|20|14/T|0||14.5
"""

GUNS = Table(
    "gurps-guns",
    "GURPS: ranged and support weapons",
    tuple(
        Gun._make([*cells, _NOTES.get(cells[0], "")])
        for cells in (line.split("|") for line in _FIGURES.strip().splitlines())
    ),
    note="From Summers' GURPS conversion. Ranges are in yards unless marked.",
)


class Blade(NamedTuple):
    weapon: str
    counts_as: Annotated[str, Ask("In GURPS")]


BLADES = Table(
    "gurps-melee-weapons",
    "GURPS: melee weapons",
    (
        *(Blade("Dagger", "Dagger"), Blade("Blade", "Heavy Knife"), Blade("Foil", "Rapier")),
        Blade("Cutlass", "Broadsword, with one edge and a basket hilt"),
        *(Blade("Sword", "Shortsword"), Blade("Broadsword", "Bastard Sword"), Blade("Polearm", "Polearm")),
        *(Blade("Spear", "Spear"), Blade("Club", "Club")),
    ),
    note="From Summers' GURPS conversion. Traveller's price buys one of fine quality.",
)


class Armour(NamedTuple):
    armour: str
    pd: Annotated[int, Ask("PD")]
    dr: Annotated[int, Ask("DR")]
    weight: Annotated[Decimal | None, Ask("Weight in pounds", low=0)]
    cost: Annotated[Decimal | None, Ask("Cost in credits", low=0)]
    notes: str


def _suit(name: str, pd: int, dr: int, weight: int, cost: int, notes: str = "") -> Armour:
    return Armour(name, pd, dr, Decimal(weight), Decimal(cost), notes)


_CLOTH = "Only PD 1 and DR 2 against impaling."
ARMOUR = Table(
    "gurps-armour",
    "GURPS: armour",
    (
        _suit("Jack", 1, 1, 1, 50),
        _suit("Mesh", 2, 4, 2, 150),
        _suit("Cloth (light)", 2, 8, 7, 250, _CLOTH),
        _suit("Cloth (medium)", 2, 16, 12, 375, _CLOTH),
        _suit("Cloth (heavy)", 2, 24, 16, 500, _CLOTH),
        _suit(
            "Ablative",
            4,
            24,
            40,
            75,
            "It loses 1 DR to each hit of more than 3, and 1 PD to every third hit.",
        ),
        _suit("Reflec", 6, 2, 2, 1500, "It stops only lasers."),
        _suit(
            *("Combat Armour", 6, 100, 60, 20_000),
            "Those are the torso's PD and DR. Limbs have 4 and 85, hands and feet 3 and 60, the helmet 6 and "
            "85, the face 4 and 70. It can hold life support. Makes vary.",
        ),
        _suit(
            *("Battle Dress", 6, 125, 105, 200_000),
            "Those are the torso's PD and DR. Limbs and head have 6 and 100, the face 6 and 75. It needs "
            "Battlesuit skill, gives ST 20 to 25 and DX -1, and has life support and a heavy weapon mount.",
        ),
        Armour("Vacc Suit", 2, 3, None, None, ""),
    ),
    note="From Summers' GURPS conversion. Figures are for a suit; a vest has 40% of its weight and cost.",
)


class Drug(NamedTuple):
    drug: str
    effect: Annotated[str, Ask("Effect")]
    lasts: Annotated[str, Ask("Lasts")]
    risk: Annotated[str, Ask("Risk")]


_HURT = "and take the margin of failure as damage"
_FROM_SPACE = "As in GURPS Space, priced at Cr4 to the dollar"
DRUGS = Table(
    "gurps-drugs",
    "GURPS: drugs",
    (
        Drug(
            "Slow Drug",
            "Two actions a round, from 4 seconds after the injection",
            "30 seconds",
            f"Afterwards roll HT-4, {_HURT}",
        ),
        Drug(
            "Medical Slow Drug",
            "30 days of healing, while unconscious",
            "1 day",
            "A physician must attend and roll; then HT+2, plus the physician's margin, avoids side effects",
        ),
        Drug(
            "Fast Drug",
            "A day's food, water and air serve for 60",
            "60 days, or until the antidote",
            "HT+2 avoids side effects",
        ),
        Drug(
            "Combat Drug",
            "ST +1 to +3 by the dose, from 2 rounds after it is taken",
            "30 seconds",
            f"Afterwards roll HT less the whole bonus, {_HURT}",
        ),
        Drug(
            "Truth Drug",
            "Questions are answered truthfully",
            "2 minutes",
            f"An hour unconscious; roll HT-7, {_HURT}",
        ),
        *(Drug(name, _FROM_SPACE, "", "") for name in ("Antirad", "Analgine", "Hypercoagulin", "Superstim")),
    ),
    note="From Summers' GURPS conversion. Side effects are for the referee to judge.",
)


class Item(NamedTuple):
    item: str
    notes: str


ITEMS = Table(
    "gurps-equipment",
    "GURPS: other equipment",
    (
        Item("Telescopic Sights", "They zoom up to 32×."),
        Item(
            "Shoulder Stock", "2.5 pounds. A pistol gains Acc +4 and SS +2, and is fired with Guns (Rifle)."
        ),
        Item("Computer", "A personal one is GURPS TL 8, at Cr2 to the dollar. A ship's follows Traveller."),
    ),
    note="From Summers' GURPS conversion.",
)
