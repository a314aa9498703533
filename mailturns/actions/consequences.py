"""All that a reply causes besides its time. Each thing is tied to the reply, which can then take it back.

`bring_about` reads a draft, and `as_writing` gives it back. `undo` removes what the spans do not take
with them. Whatever is added to one of the three belongs in the others, as `test_withdrawing.py` checks.
"""

from collections.abc import Iterator

from django.db.models import F

from campaign.maps.atlases import atlas_of, resolve_place
from campaign.models import Person
from characters.models import Change, Character, Working
from characters.sheets import undo_changes
from mailturns.actions.deadlines import enter_what_fell_due
from mailturns.actions.npcs_in_replies import enter_npc_changes, lines_for_npcs, undo_npc_changes
from mailturns.actions.sheets import enter_changes, forget_npcs
from mailturns.actions.threads import forget_threads
from mailturns.models import Draft, Entry, Leg, Part, Reply, RuleRequest
from mailturns.rules.course import way_line
from mailturns.rules.events import EventLine, events_in, on_a_world
from mailturns.rules.plays import upkeep_due
from mailturns.rules.small_print import small_print
from mailturns.writing import Seen, Writing
from timelines.actions.letters import read_letter
from timelines.actions.news import record_news, tell_news
from timelines.actions.npcs import record_appearance
from timelines.models import Letter, News, Span
from traveller.durations import format_duration, parse_duration
from traveller.effects import Effect, parse_effects
from traveller.errors import Refusal
from traveller.others import ForNpc
from traveller.places import Place


def upkeep_ticked(characters: list[Character], writing: Writing) -> dict[int, tuple[Effect, ...]]:
    """Return the upkeep that the draft charges each character. Call it before the draft's time passes."""
    due = {one.pk: upkeep_due(one, writing) for one in characters if one.pk in writing.charged}
    return {pk: outcome.effects for pk, outcome in due.items() if outcome}


def bring_about(
    reply: Reply, draft: Draft, writing: Writing, parts: list[Part], upkeep: dict[int, tuple[Effect, ...]]
) -> None:
    """Apply a draft's files, letters, news, events and changes. Each part must have its new span already."""
    reply.files.add(*writing.files)
    if writing.letters or writing.news or writing.sightings:
        _enclose(reply, draft, [part.character for part in parts])
    for event in events_in(writing):
        reply.events.add(_set_event(event, parts[0], by=reply.author))
    reply.workings.add(*writing.workings)
    reply.put_off.add(*writing.put_off)
    RuleRequest.stored.filter(draft=draft).update(draft=None, reply=reply)
    workings = list(Working.objects.filter(pk__in=writing.workings))
    for_npcs: dict[Character, list[ForNpc]] = {}
    for part in parts:
        character = part.character
        lines, charged = parse_effects(writing.changes.get(character.pk, "")), upkeep.get(character.pk, ())
        typed = [line for line in lines if not isinstance(line, ForNpc)]
        for_npcs[character] = [line for line in lines if isinstance(line, ForNpc)]
        if typed or charged:
            enter_changes(character, typed, upkeep=charged, part=part, reply=reply, by=reply.author)
        enter_what_fell_due(reply, part)
        if writing.workings:
            _place_forms(part, writing.workings)
            part.small_print = small_print(writing, workings, character)
            part.save(update_fields=["small_print"])
        held = Letter.objects.filter(campaign=character.campaign_id, replies_awaited__gt=0)
        held.filter(sent__character=character, readings=None).update(
            sent=part.span, replies_awaited=F("replies_awaited") - 1
        )
    # Last, since any character's changes may have brought the NPC in.
    for character, theirs in for_npcs.items():
        enter_npc_changes(reply, character, theirs)


def _enclose(reply: Reply, draft: Draft, characters: list[Character]) -> None:
    """Record the draft's letters, news and NPCs as reaching the characters at the end of the reply's span."""
    by = reply.author
    for letter in draft.letters.order_by("id"):
        if letter.recipient not in characters or letter.recipient is None:
            raise Refusal(f"{letter.sent.character}’s letter is no longer on its way to this turn.")
        if not letter.readings.filter(target__character=letter.recipient).exists():
            reply.ties.add(read_letter(letter, letter.recipient, by=by))
    for news in draft.news.order_by("id"):
        for character in characters:
            if not news.tellings.filter(target__character=character).exists():
                reply.ties.add(tell_news(news, character, by=by))
    for seen in draft.sightings.order_by("id"):
        travel = parse_duration(seen.travel) if seen.travel.strip() else None
        # One sighting serves a scene, whose members share the moment.
        reply.appearances.add(
            record_appearance(
                seen.npc, characters[0], before=seen.before, travel=travel, state=seen.state, by=by
            )
        )


def _stops(part: Part) -> list[Span]:
    """Return the span at which the part's reply began, and then each of its own."""
    assert part.span
    first = part.span.number - Leg.objects.filter(part=part).count() - 1
    return list(part.character.spans.filter(number__range=(first, part.span.number)).order_by("number"))


def _set_event(event: EventLine, part: Part, *, by: Person) -> News:
    """Record an event from the last stop before its point in the reply, so that amendments keep its delay."""
    campaign, stops = part.character.campaign, _stops(part)
    point = stops[0].ends + event.so_far
    stop = [one for one in stops if one.ends <= point][-1]
    at = on_a_world(resolve_place(campaign, event.place) if event.place else Place(stop.place, stop.world))
    if event.date is not None:
        return record_news(campaign, event.text, at=at, when=event.date, by=by)
    return record_news(campaign, event.text, at=at, when=stop, delay=point - stop.ends + event.delay, by=by)


def _place_forms(part: Part, workings: frozenset[int]) -> None:
    """Date the forms that these rules left. One about a world lapses when the character is elsewhere."""
    assert part.span
    forms = RuleRequest.stored.filter(character=part.character, after__in=workings, span=None)
    for form in forms.exclude(world=""):
        # A rule may be run for a world by name, before that is typed as the draft's place.
        named = atlas_of(part.character.campaign_id).locate(form.arguments.get("world", ""))
        if named and named.key == part.span.world:
            form.world = named.key
        form.span = part.span
        form.save(update_fields=["world", "span"])


def undo(reply: Reply, *, by: Person) -> None:
    """Undo the reply's changes. Call it before withdrawing its spans, which take its ties with them."""
    forget_threads(reply.entries.all())
    undo_npc_changes(reply)
    forget_npcs(reply.entries.all(), leaving=reply.appearances.all())
    for character in reply.turn.characters:
        undo_changes(character, Change.objects.filter(entry__reply=reply), by=by)
    reply.workings.clear()
    # A letter that was written after the reply leaves after the one that replaces it.
    written_since = Letter.objects.filter(sent__part__turn=reply.turn, readings=None)
    written_since.update(replies_awaited=F("replies_awaited") + 1)


def as_writing(reply: Reply, cast: list[Character]) -> Writing:
    """Return the content of a draft that would send the reply again, to these of its characters."""
    parts = list(reply.turn.parts.filter(character__in=cast).select_related("span", "character"))
    span, ties = parts[0].span, list(reply.ties.filter(target__character__in=cast))
    assert span
    entries = list(reply.entries.filter(change__character__in=cast).select_related("change"))
    changes: dict[int, list[str]] = {}
    for entry in entries:
        if entry.origin == Entry.Origin.TYPED:
            changes.setdefault(entry.change.character_id, []).append(str(entry.change))
    for character_id, line in lines_for_npcs(reply, cast):
        changes.setdefault(character_id, []).append(line)
    way = Span.objects.filter(leg__part=parts[0]).order_by("number")
    return Writing(
        prose=reply.prose,
        time=format_duration(span.length),
        place="" if span.stays else span.place,
        way="\n".join(way_line(leg.length, "" if leg.stays else leg.place) for leg in way),
        asides={part.character_id: part.aside for part in parts if part.aside},
        files=frozenset(reply.files.values_list("pk", flat=True)),
        letters=frozenset(tie.letter_id for tie in ties if tie.letter_id),
        news=frozenset(tie.news_id for tie in ties if tie.news_id),
        sightings=_sightings(reply, cast),
        events="\n".join(map(str, _events(reply, cast))),
        changes={character: "\n".join(lines) for character, lines in changes.items()},
        charged=frozenset(one.change.character_id for one in entries if one.origin == Entry.Origin.UPKEEP),
        put_off=frozenset(one.pk for one in reply.put_off.all() if one in cast),
        workings=frozenset(reply.workings.filter(character__in=cast).values_list("pk", flat=True)),
    )


def _events(reply: Reply, cast: list[Character]) -> Iterator[EventLine]:
    """Yield the events that the reply set. A scene's go with its first member, whose clock they use."""
    first = reply.turn.parts.all()[0]
    for news in reply.events.order_by("id") if first.character in cast else ():
        so_far = news.span.ends - _stops(first)[0].ends if news.span else 0
        yield EventLine(news.text, news.place, news.date, news.delay, so_far)


def _sightings(reply: Reply, cast: list[Character]) -> frozenset[Seen]:
    sightings = []
    for seen in reply.appearances.filter(span__character__in=cast):
        following = seen.npc.appearances.filter(position__gt=seen.position).first()
        before = following.pk if following else None
        travel = "" if seen.jump else format_duration(seen.travel)
        sightings.append(Seen(seen.npc_id, before, travel, seen.state))
    return frozenset(sightings)
