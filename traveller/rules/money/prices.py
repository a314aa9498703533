"""The price list of weapons, armour and kit."""

from decimal import Decimal
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.everyday import alternatives
from traveller.rules.asking import ask_digit
from traveller.rules.fast import armour
from traveller.rules.fast.combat import weapons
from traveller.tables import Table


class Item(NamedTuple):
    name: str
    price: Annotated[Decimal | int, Ask("Price", low=0, high=10**12, unit="credits")]
    resale: Annotated[Decimal | int, Ask("Sells for", low=0, high=10**12, unit="credits")]
    tl: Annotated[int, ask_digit("Tech level")]
    law: Annotated[int | None, ask_digit("Banned from law level")] = None


# By the law level that first bans them: each item's name, price and tech level.
_STOCK = {
    1: "Body pistol 600 8, Grenade 40 5",
    2: "Laser pistol 1800 9, Laser carbine 2600 9, Laser rifle 3600 9, Plasma gun 12000 12, PGMP 12000 12, "
    "PGMP-12 12000 12, PGMP-13 60000 13, PGMP-14 250000 14, Fusion gun 120000 14, FGMP 120000 14, "
    "FGMP-14 120000 14, FGMP-15 380000 15",
    3: "Assault rifle 400 7, Automatic rifle 900 6, ACR 1100 10, Accelerator rifle 800 9, "
    "Gauss rifle 1600 12, Machine gun 1400 5, Heavy firearm 1400 5, Grenade launcher 300 7, "
    "RAM grenade launcher 500 8, Automatic grenade launcher 1500 7, Automatic RAM grenade launcher 2400 8, "
    "Light cannon 9000 6, Heavy gauss gun 180000 10, Artillery 40000 5, "
    "Combat armour 20000 11, Battlesuit 20000 11, TL11 battlesuit 20000 11, Superheavy armour 20000 11, "
    "TL12 battlesuit 80000 12, TL13 battlesuit 200000 13, Advanced superheavy armour 200000 13, "
    "Battle dress 200000 13, TL13 battle dress 200000 13, TL14 battlesuit 500000 14, "
    "TL14 battle dress 500000 14, Extreme superheavy armour 500000 14",
    4: "SMG 450 5",
    5: "Pistol 180 5, Auto pistol 220 5, Revolver 160 4, Snub pistol 180 8, Gauss pistol 700 13, "
    "Light firearm 180 5",
    6: "Rifle 240 5, Carbine 220 5, Medium firearm 240 5",
    7: "Shotgun 160 4",
    8: "Cutlass 120 3, Sword 160 1, Foil 120 3, Broadsword 320 2, Halberd 80 2, Large melee weapon 120 1, "
    "Two-handed weapon 320 2",
    9: "Dagger 12 1, Knife 10 0, Blade 60 3, Club 4 0, Spear 12 0, Bow 70 0, Thrown knife 10 1, "
    "Thrown spear 12 0, Small melee weapon 12 1",
    None: "Jack 50 1, Mesh 150 7, Cloth armour 250 6, Medium cloth 375 6, Heavy cloth 500 6, "
    "Ablative 75 9, Reflec 1500 10, Flak jacket 120 6, Light armour 150 5, Medium armour 250 6, "
    "Heavy armour 6000 9, Early vacc suit 7000 7, Vacc suit 9000 9, "
    "Medkit 900 7, First aid kit 40 4, Communicator 120 7, Long-range communicator 600 7, "
    "Hand computer 1200 9, Translator 1800 10, Binoculars 80 3, Night goggles 450 7, Torch 10 5, "
    "Compass 10 3, Inertial locator 1100 9, Radiation counter 200 5, Camera 100 5, "
    "Mechanical tool kit 900 5, Electronic tool kit 1800 7, Lockpicks 30 4, Handcuffs 20 3, "
    "Ammunition 10 4, Power pack 200 9, Filter mask 10 4, Respirator 120 5, Oxygen tanks 450 5, "
    "Cold weather clothing 180 1, Clothing 40 0, Survival kit 300 5, Tent 180 2, Sleeping bag 40 3, "
    "Backpack 30 1, Rope 20 0, Rations 10 1",
}


def _items(law: int | None, stock: str) -> list[Item]:
    cells = (entry.rsplit(" ", 2) for entry in stock.split(", "))
    return [Item(name, int(price), int(price) // 2, int(tl), law) for name, price, tl in cells]


PRICES = Table(
    "prices",
    "Prices of weapons, armour and kit",
    tuple(
        sorted((item for law, stock in _STOCK.items() for item in _items(law, stock)), key=lambda it: it[0])
    ),
    origin="invented",
    note="The prices of jack, mesh, cloth, ablative, reflec, combat armour and battle dress are from "
    "Summers' GURPS conversion. All the other figures are made up. Leave the law level blank if no world "
    "bans the item.",
)

OTHER_NAMES = {
    **weapons.OTHER_NAMES,
    **armour.OTHER_NAMES,
    **alternatives(
        {
            "Cloth armour": "cloth, cloth armor, light cloth",
            "Medium cloth": "cloth medium",
            "Heavy cloth": "cloth heavy",
            "Jack": "jack armour",
            "Mesh": "mesh armour",
            "Reflec": "reflec armour",
            "Ablative": "ablat, ablative armour",
            "Heavy gauss gun": "VRF gauss gun",
            "Medkit": "medical kit, medikit",
            "Communicator": "comm, radio",
            "Torch": "flashlight",
            "Mechanical tool kit": "tool kit, tools",
            "Ammunition": "ammo",
        }
    ),
}
