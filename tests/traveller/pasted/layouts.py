"""Invented sheets in many layouts, each with its name, UPP, skills, cash and gear."""

LAYOUTS = {
    "a book's list of citizens": (
        "3  Free Trader Captain  8A6B97  Age 38  5 terms  Cr 45 000\n"
        "Pilot–2, Navigation–1, Jack-o-T–1, Air/Raft–1\nShotgun, 2 Low Passages",
        ("", "8A6B97", {"Pilot": 2, "Navigation": 1, "Jack-o-T": 1, "Air/Raft": 1}, 45000),
        {"Shotgun": 1, "Low Passage": 2},
    ),
    "BBCode": (
        "[size=150][b]Tavi Orlenko[/b][/size]\n[b]UPP:[/b] 697A85\n[b]Skills:[/b]\n[list]\n"
        "[*]Gun Combat (Slug Rifle) 2\n[*]Recon 1\n[*]Zero-G 0\n[/list]\n[b]Equipment:[/b]\n[list]\n"
        "[*]Flak jacket\n[*]Grenade x3\n[/list]\n[b]Money:[/b] 12k",
        ("Tavi Orlenko", "697A85", {"Gun Combat (Slug Rifle)": 2, "Recon": 1, "Zero-G": 0}, 12000),
        {"Flak jacket": 1, "Grenade": 3},
    ),
    "a quoted and wrapped mail": (
        "> Marine Captain Ilse Brandvold, UPP A8B764, age 34, 4 terms\n"
        "> Skills: Cutlass-2, Revolver-1, Tactics-1, Leader-1, Battle\n"
        "> Dress-1, Forward Observer-1, Vacc Suit-\n> 2\n> Cash: 12.000 Cr\n",
        (
            "Ilse Brandvold",
            "A8B764",
            {"Cutlass": 2, "Revolver": 1, "Tactics": 1, "Leader": 1, "Battle Dress": 1}
            | {"Forward Observer": 1, "Vacc Suit": 2},
            12000,
        ),
        {},
    ),
    "scores across, with a row of modifiers": (
        "JORY MAKEPEACE\n\nSTR DEX END INT EDU SOC\n 5   9   8  11  10   6\n-1  +1  +0  +1  +1  +0\n\n"
        "SKILLS\nEngineer (j-drive) 2    Mechanic 1\nVacc Suit 0             Electronics (comms) 1\n\n"
        "FINANCES\nCash on hand: Cr3,250\nShip debt: MCr12.5",
        (
            "JORY MAKEPEACE",
            "598BA6",
            {"Engineer (j-drive)": 2, "Mechanic": 1, "Vacc Suit": 0, "Electronics (comms)": 1},
            3250,
        ),
        {},
    ),
    "a spreadsheet with semicolons": (
        "Name;Petra Szabo;;\nSOC;9;+1;\nEDU;8;0;\nINT;7;0;\nEND;6;0;\nDEX;5;-1;\nSTR;4;-1;\n;;;\n"
        "Skill;Speciality;Level;\nPilot;small craft;1;\nBroker;;2;\n;;;\nItem;Qty;Mass;\nRope;2;1 kg;\n;;;\n"
        "Credits;1.250,50;;",
        ("Petra Szabo", "456789", {"Pilot (small craft)": 1, "Broker": 2}, 1250.5),
        {"Rope (Mass 1 kg)": 2},
    ),
    "one row of a spreadsheet": (
        'Name,Str,Dex,End,Int,Edu,Soc,Skills,Cash\nOsk Vantongeren,7,7,12,5,6,3,"Brawling-2, ATV-1","1,500"',
        ("Osk Vantongeren", "77C563", {"Brawling": 2, "ATV": 1}, 1500),
        {},
    ),
    "a letter": (
        "Hi Marc,\n\nI'd like to play Wen Achterberg, an ex-scout with UPP 78A9B5. She is 30 years old\n"
        "and has Pilot-2, Vacc Suit-1 and Jack-of-all-Trades-1.\n\nCash: Cr20,000\n\nThanks,\nSam",
        ("Wen Achterberg", "78A9B5", {"Pilot": 2, "Vacc Suit": 1, "Jack-of-all-Trades": 1}, 20000),
        {},
    ),
    "a wiki page": (
        "== Dame Ottoline Reyes ==\n* '''Homeworld:''' Regina A788899-C\n* '''UPP:''' 5-8-7-10-12-11\n"
        "=== Skills ===\n* Admin: 2\n* Liaison: 1\n* Computer: 0\n=== Possessions ===\n* MCr1.2\n* Yacht",
        ("Dame Ottoline Reyes", "587ACB", {"Admin": 2, "Liaison": 1, "Computer": 0}, 1_200_000),
        {"Yacht": 1},
    ),
    "cascades, and skills by level": (
        "Name: Hu Dalgaard\nStr 8, Dex A, End 7, Int 6, Edu 5, Soc 4\n"
        "Skills: Gun Combat (Rifle-2, Pistol-1); Vehicle-1 (Grav); Streetwise/1\nLevel 0: Admin, Drive\n"
        "Owes Cr4,000\nCr250",
        (
            "Hu Dalgaard",
            "8A7654",
            {"Gun Combat (Rifle)": 2, "Gun Combat (Pistol)": 1, "Vehicle (Grav)": 1, "Streetwise": 1}
            | {"Admin": 0, "Drive": 0},
            250,
        ),
        {},
    ),
    "history first, with skills in each term": (
        "Term 1: Navy (Flight)\nSkills: Pilot 1\nEvent: made an enemy\nTerm 2: Navy (Flight)\n"
        "Skills: Pilot 2, Gunner 1\n\nName: Bex Tolliver\n"
        "Strength 6 (DM +0) Dexterity 12 (DM +2) Endurance 7 (DM +0)\n"
        "Intellect 8 (DM +0) Education 9 (DM +1) Social Standing 7 (DM +0)\n"
        "Skills: Pilot 3, Gunner 1\nCredits: 0",
        ("Bex Tolliver", "6C7897", {"Pilot": 3, "Gunner": 1}, 0),
        {},
    ),
    "a rulebook's box, with skills beside the scores": (
        "Customs Officer Ren Ashby\nSTR\t7\tINT\t9\tSKILLS\nDEX\t8\tEDU\t10\tAdmin 2, Investigate 1,\n"
        "END\t6\tSOC\t7\tPersuade 1\nEQUIPMENT\tStunner (2D), Comm",
        ("Ren Ashby", "7869A7", {"Admin": 2, "Investigate": 1, "Persuade": 1}, None),
        {"Stunner (2D)": 1, "Comm": 1},
    ),
    "a printed form": (
        "PERSONAL DATA AND HISTORY\n1. Name ........ Corvin Adeyemi\n2. UPP ......... 9B6584\n"
        "3. Service ..... Army\n4. Skills ...... Rifle-2 SMG-1 Gambling-1\n5. Cash ........ 7,000 credits",
        ("Corvin Adeyemi", "9B6584", {"Rifle": 2, "SMG": 1, "Gambling": 1}, 7000),
        {},
    ),
    "all on one line": (
        "Sira Nakagawa (age 26, 2 terms) 68A779 Medical-3, Computer-1, Blade-1; Cr5000",
        ("Sira Nakagawa", "68A779", {"Medical": 3, "Computer": 1, "Blade": 1}, 5000),
        {},
    ),
    "single spaces where tabs were": (
        "Bram Ayl 786A9A\nEntertainer (5 terms) Cr70,000\nSkills Admin-1, Carousing-3\nArmor: Cloth (5)",
        ("Bram Ayl", "786A9A", {"Admin": 1, "Carousing": 3}, 70000),
        {"Cloth (5)": 1},
    ),
    "cash that runs into the skills": (
        "Army Major Tom Reyes 9A8765 (Str 9, Dex 10) Age 34 4 terms Cr 10,000 Rifle-2 SMG-1",
        ("Tom Reyes", "9A8765", {"Rifle": 2, "SMG": 1}, 10000),
        {},
    ),
    "a program's keys and values": (
        "name: Lio Ferreira\ncharacteristics:\n  strength: 7\n  dexterity: 8\n  endurance: 9\n"
        "  intelligence: 10\n  education: 6\n  social_standing: 5\nskills:\n  Pilot: 1\n  Belter Lore: 2\n"
        "credits: 900\ngear:\n  - Vacc suit\n  - 3 x Flare",
        ("Lio Ferreira", "789A65", {"Pilot": 1, "Belter Lore": 2}, 900),
        {"Vacc suit": 1, "Flare": 3},
    ),
}
