"""Runs the rules in a player's prose. Dice and plain tasks are rolled; the rest go to the referee."""

import re
from dataclasses import dataclass, field, replace

from characters.models import Character, Working
from characters.rolling import Call, log, with_dice_of, work_out
from mailturns.actions.turns import open_part
from mailturns.commands.lines import call_on, names_a_rule
from mailturns.commands.players import MOST_COMMANDS
from mailturns.models import Submission
from mailturns.rules.inline_dice import INLINE, inline_call, inline_result
from mailturns.rules.plays import play_for
from mailturns.writing import Writing
from traveller.errors import Refusal
from traveller.rule_sets import check_is_on
from traveller.short_checks import spelled_out


@dataclass
class PlayersRules:
    """Runs one mail's rules. Results replace the dice in the text, so that a quote cannot roll them again."""

    character: Character
    lines: list[str] = field(default_factory=list)  # what the receipt says about the rules
    workings: list[Working] = field(default_factory=list)
    requests: list[Call] = field(default_factory=list)
    count: int = 0

    def play(self, prose: str) -> str:
        played = (line if line.lstrip().startswith(">") else self._line(line) for line in prose.split("\n"))
        return "\n".join(line for line in played if line is not None).strip()

    def attach(self, submission: Submission) -> None:
        if self.workings:
            submission.workings.set(self.workings)
        for call in self.requests:
            submission.rule_requests.create(
                character=self.character, rule=call.rule.name, arguments=dict(call.arguments)
            )

    def _line(self, line: str) -> str | None:
        """Return the line with its dice rolled, or None for a rule that only looks something up."""
        if not names_a_rule(line):
            return INLINE.sub(self._inline, line)
        try:
            call = self._within_limit() and call_on(line)
            if not call:
                return line
            check_is_on(call.rule, self.character.campaign.rule_sets_off)
            if not call.rule.for_players:
                self.requests.append(call)
                self.lines.append(f"/{call.rule.name} is with the referee, who will work it out.")
                return line
            working, account = self._run(call)
        except Refusal as refusal:
            self.lines.append(
                f"“{line.strip()[:60]}” did nothing, and went to the referee as text. {refusal}"
            )
            return line
        return f"[{account}]" if working else None

    def _inline(self, match: re.Match[str]) -> str:
        try:
            call = inline_call(match) if self.count <= MOST_COMMANDS else None
            working = call and self._within_limit() and self._run(call)[0]
        except Refusal as refusal:
            if self._within_limit():
                self.lines.append(f"Nothing was rolled for “{match[1][:40]}”. {refusal}")
            return match[0]
        return inline_result(match, working) if working else match[0]

    def _within_limit(self) -> bool:
        self.count += 1
        if self.count == MOST_COMMANDS + 1:
            self.lines.append(
                f"A mail may carry {MOST_COMMANDS} rolls and rules. The rest went to the referee as text."
            )
        return self.count <= MOST_COMMANDS

    def _run(self, call: Call) -> tuple[Working | None, str]:
        """Run the rule. Return its working, if it rolled any dice, and its account for the turn."""
        part, play = open_part(self.character), play_for(self.character, Writing())
        play = replace(play, sheet=play.sheet.as_player_sees())
        if call.rule.name == "task":
            call = replace(call, arguments=spelled_out(call.arguments, play.sheet))
        if working := self._from_withdrawn_mail(call, part.pk):
            account = _plain(with_dice_of(working, call.arguments, play).player)
            self.lines.append(
                f"You rolled this in the mail that you withdrew, so it is not rolled again. {account}"
            )
            if account != _plain(working.players_account):
                # The log has only the first reading, so the referee must be able to match the two.
                account += f" The same dice as in a withdrawn mail: {working.rolls.all()[0]}"
        else:
            outcome = work_out(call, play)
            self.lines.append(account := _plain(outcome.player))
            if not outcome.rolls:
                return None, account
            campaign = self.character.campaign
            working = log(call, outcome, campaign, character=self.character, turn=part.number, by_player=True)
        self.workings.append(working)
        return working, account

    def _from_withdrawn_mail(self, call: Call, part_id: int) -> Working | None:
        """Find the same throw in a withdrawn mail of this turn. Withdrawing must not allow a new roll."""
        of_turn = Submission.objects.filter(part=part_id, question=None)
        withdrawn = Working.objects.filter(submissions__in=of_turn, rule=call.rule.name).distinct()
        free = [
            working
            for working in withdrawn.exclude(submissions__in=of_turn.filter(withdrawn_at=None))
            if working not in self.workings and working.arguments.get("dice") == call.arguments.get("dice")
        ]
        purpose = call.arguments.get("purpose", "")
        return min(free, key=lambda one: one.arguments.get("purpose", "") != purpose, default=None)


def _plain(account: str) -> str:
    """Remove the marks for bold, since a submission and a receipt are not Markdown."""
    return account.replace("**", "")
