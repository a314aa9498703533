"""A short main of worlds, and a captain whose sheet, clock and place follow each rule that is run."""

from tests.traveller.playing import run, sheet_of
from traveller.effects import apply_effects, parse_effects
from traveller.space.atlas import Atlas
from traveller.space.hexes import Position
from traveller.space.worlds import World

MAIN = Atlas(
    World(name, uwp, "Main", Position(0, row), scheme, gas_giants=giants)
    for row, (name, uwp, scheme, giants) in enumerate(
        [
            ("Farm", "A867654-D", "standard", 1),
            ("Forge", "C240997-9", "standard", 0),
            ("Rock", "E200100-3", "standard", 2),
            ("Post", "S433200-9", "house", 1),
            ("Manor", "D555400-9", "house", 0),
        ]
    )
)


class Captain:
    def __init__(self, design="", *changes, at="Farm", clock=0, atlas=MAIN):
        self.sheet, self.place, self.clock, self.atlas = sheet_of("credits = 1,000,000"), at, clock, atlas
        self.history = []
        if design:
            self.runs("new-ship", design=design, name="Beowulf")
        self.changes(*changes)

    @property
    def ship(self):
        return self.sheet.ship

    @property
    def gain(self):
        return self.sheet.credits - 1_000_000

    def changes(self, *lines):
        self._applies(parse_effects("\n".join(lines)))

    def _applies(self, effects):
        self.sheet = apply_effects(self.sheet, effects)
        self.history += effects

    def runs(self, rule, dice=(), /, **arguments):
        play = {"name": "Ana", "place": self.place, "clock": self.clock, "atlas": self.atlas}
        play["history"] = lambda: self.history
        outcome = run(rule, dice, sheet=self.sheet, play=play, **arguments)
        self._applies(outcome.effects)
        self.clock += outcome.seconds
        self.place = outcome.legs[-1].place if outcome.legs else self.place
        return outcome

    def jumps(self, to, dice=(5, 5), **arguments):
        return self.runs("jump", dice, to=to, **{"observations": 0, **arguments})
