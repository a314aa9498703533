"""The turns from the first shot until the victim gives up or is safe."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.procedures import Play
from traveller.rules.fast.checks import Modifier
from traveller.rules.fights import Log
from traveller.rules.piracy.chases import Chase
from traveller.rules.piracy.morale import fights_on
from traveller.rules.piracy.prey import Prey
from traveller.rules.piracy.victims import roll_arms
from traveller.rules.piracy.weather import meet_weather
from traveller.rules.space_combat.gunnery import exchange, fire
from traveller.rules.space_combat.vessels import Vessel

Tactic = Annotated[
    Literal["call", "dive", "stay"],
    Ask("What a victim in a gas giant does", hint="To call for help, it climbs out for a turn"),
]


@dataclass
class Pursuit:
    play: Play
    own: Vessel
    prey: Prey
    chase: Chase
    tactic: str = "call"
    log: Log = field(default_factory=Log)

    def play_turn(self) -> str:
        """Return how the turn leaves things. The player reads only what a bridge crew would see."""
        play, own, victim, chase = self.play, self.own, self.prey.vessel, self.chase
        self.log.tell(f"\n**Turn {chase.turn + 1}**, at {chase.km:,} km\n")
        first_roll = len(play.dice.rolls)
        roll_arms(play, self.prey)
        self.note_rolls(first_roll)
        ours, theirs = self._in_the_clouds() if chase.course == "skimming" else self._in_the_open()
        volleys = [fire(play, own, victim, chase.band, ours), fire(play, victim, own, chase.band, theirs)]
        exchange(play, volleys, self.log, shows_harm=False)
        first_roll = len(play.dice.rolls)
        chase.close_in()
        chase.end_turn(play)
        result = self._result(volleys[0].damaging)
        self.note_rolls(first_roll)
        return result

    def note_rolls(self, first: int) -> None:
        for roll in self.play.dice.rolls[first:]:
            if roll.secret:
                self.log.tell("", f"- {roll}.")

    def _in_the_open(self) -> tuple[Modifier, Modifier]:
        if not self.chase.called:
            self.chase.called = True
            self.log.tell(
                f"- {self.prey.vessel.title} sends a distress call, and jamming it raises the alarm."
            )
        return Modifier(), Modifier()

    def _in_the_clouds(self) -> tuple[Modifier, Modifier]:
        chase, victim = self.chase, self.prey.vessel
        weather = meet_weather(self.play, self.own, self.log, after_storm=chase.own_storm)
        ours, chase.own_storm = Modifier().plus(weather.name, weather.attacks), weather.storm
        if self.tactic == "call" and chase.turn and not chase.called:
            chase.called, chase.prey_storm = True, False
            self.log.tell(f"- {victim.title} climbs out of the clouds, and sends a distress call.")
            return ours, Modifier()
        if dives := self.tactic == "dive":
            self.log.tell(f"- {victim.title} dives deeper.")
        weather = meet_weather(self.play, victim, self.log, after_storm=chase.prey_storm, dives=dives)
        chase.prey_storm = weather.storm
        return ours.plus("a diving target", -dives), Modifier().plus(weather.name, weather.attacks)

    def _result(self, hits: int) -> str:
        play, victim, chase = self.play, self.prey.vessel, self.chase
        if self.own.is_disabled(play):
            return "lost"
        if victim.is_destroyed:
            return "destroyed"
        if victim.is_disabled(play):
            return "taken"
        if chase.last is not None and chase.turn >= chase.last and self._can_leave():
            return "escaped"
        if victim.ship.damage and not self.prey.is_q_ship and not self.prey.is_warship:
            mounts = len(victim.mounts(play))
            if not victim.ship.weapons or not fights_on(
                play, morale=self.prey.morale, mounts=mounts, hits=hits
            ):
                return "taken"
        return "interrupted" if chase.has_help else "undecided"

    def _can_leave(self) -> bool:
        victim = self.prey.vessel
        is_stranded = self.chase.course == "departing" and victim.ship.jump and not victim.ship.can_jump
        return bool(victim.thrust) and not is_stranded
