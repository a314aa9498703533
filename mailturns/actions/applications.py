"""Opening a campaign to applicants, and what the referee decides about each."""

from collections.abc import Sequence

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from characters.models import Character, Working
from mailturns.actions.candidates import lock_open
from mailturns.actions.players import seat_player
from mailturns.actions.rules import leave_next_forms
from mailturns.actions.sheets import enter_changes
from mailturns.addresses import refuse_tokens_in
from mailturns.joining import free_places
from mailturns.models import Application, Candidate, Door
from mailturns.outbox import to_applicants
from timelines.actions.spans import start_character
from traveller.effects import Effect, parse_effects
from traveller.errors import Refusal
from traveller.places import Place
from traveller.retelling import changes_in_words
from traveller.wording import paragraphs


@transaction.atomic
def set_door(campaign: Campaign, *, is_open: bool, places: int | None, invitation: str, by: Person) -> None:
    lock_as_referee(campaign, by)
    details = {"is_open": is_open, "places": places, "invitation": invitation}
    Door.objects.update_or_create(campaign=campaign, defaults=details)


@transaction.atomic
def write_to_applicant(application: Application, text: str, *, by: Person) -> None:
    lock_open(application, by)
    refuse_tokens_in(text, "Your text")
    last = application.statements.last()
    if not (last and last.from_referee and last.text == text):
        application.statements.create(from_referee=True, text=text)
        application.waiting_since = None
        application.save(update_fields=["waiting_since"])
        to_applicants.write(application, ["From the referee:", text])


@transaction.atomic
def approve(
    application: Application,
    *,
    name: str,
    at: Place,
    candidate: Candidate | None = None,
    changes: Sequence[Effect] = (),
    word: str = "",
    start_date: int | None = None,
    by: Person,
) -> Character:
    """Start the character and mail the welcome. `changes` are bonus skills, or a whole sheet."""
    lock_open(application, by)
    refuse_tokens_in(word, "Your text")
    if free_places(application.campaign) == 0:
        raise Refusal("The campaign is full. Raise its limit on characters, or wait until a place is free.")
    effects: list[Effect] = []
    if candidate:
        candidate = application.candidates.get(pk=candidate.pk)
        if not candidate.may_be_approved:
            raise Refusal(f"The applicant has not agreed to character {candidate.number}.")
        if misfit := candidate.misfit:
            raise Refusal(misfit)
        effects = parse_effects(candidate.working.effects)
    application.candidates.filter(state=Candidate.State.PICKED).update(state=Candidate.State.SHOWN)
    application.candidates.filter(pk=candidate.pk if candidate else 0).update(state=Candidate.State.PICKED)
    character = start_character(application.campaign, name, at=at, start_date=start_date, by=by)
    enter_changes(character, [*effects, *changes], part=None, by=by)
    if candidate:
        leave_next_forms(character, candidate.working)
    seen = Working.objects.filter(candidate__application=application, candidate__number__isnull=False)
    seen.update(character=character)
    application.state, application.character = Application.State.APPROVED, character
    application.save(update_fields=["state", "character"])
    if candidate and (bonus := changes_in_words(changes)):
        word = paragraphs(word, f"The referee has added to the sheet. {bonus}")
    seat_player(character, application.email, word=word, by=by)
    return character


@transaction.atomic
def reject(application: Application, word: str, *, by: Person) -> None:
    lock_open(application, by)
    refuse_tokens_in(word, "Your text")
    application.state = Application.State.REJECTED
    application.save(update_fields=["state"])
    if word:
        application.statements.create(from_referee=True, text=word)
    to_applicants.write(
        application, [f"The referee cannot offer you a place in {application.campaign}.", word]
    )
