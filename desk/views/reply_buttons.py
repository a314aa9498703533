"""What each button of the reply form does. Every one saves what was typed first, so no word is lost."""

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse

from campaign.access import lock_as_referee
from characters.models import Character
from desk.replying.form import ReplyForm
from desk.replying.page import draft_url, show_page
from desk.replying.rules import chosen_character
from desk.replying.totals import check_totals_were_seen
from desk.replying.warnings import check_warnings_seen
from desk.ruleforms import call_in
from desk.typed import number
from desk.views.asking import offer_undo
from desk.views.guards import Request, refusals_flashed
from mailturns.actions import replies
from mailturns.actions.drafts import AlreadySent, discard_writing, rewrite_draft, save_draft
from mailturns.actions.rules import roll_in_prose, run_into_draft
from mailturns.actions.turns import open_part
from mailturns.commands.referees import directive_left_in
from mailturns.models import Draft
from mailturns.outbox.confirmations import clock_lines
from mailturns.queue import awaiting_referee
from mailturns.rules.course import read_course
from mailturns.rules.deadlines import stopped_after
from mailturns.writing import Writing
from timelines.checker import presents
from traveller.durations import format_duration
from traveller.errors import Refusal

CHANGED_ELSEWHERE = "This draft has been changed in another tab, or by another referee."


def submit(request: Request, character: Character) -> HttpResponse:
    """Read the posted form, and call the function that `BUTTONS` has for the button that was pressed."""
    form = ReplyForm(request.POST)
    form.keep_uploads(request.campaign, request.FILES.getlist("upload"))
    button = _stop if "stop" in request.POST else BUTTONS.get(request.POST.get("do", ""), _only_save)
    if form.too_large and button not in (_autosave, _discard):
        button = _only_save
    try:
        return button(request, character, form)
    except AlreadySent as sent:
        messages.info(request, str(sent))
        return redirect("queue", request.campaign.slug)


def _saved(request: Request, character: Character, form: ReplyForm) -> Draft:
    return save_draft(character, form.writing, **form.origin, by=request.user)


def _back_to(draft: Draft, request: Request, character: Character, *, preview: bool = False) -> HttpResponse:
    return redirect(draft_url(draft, preview=preview, form=request.POST, character=character))


def _only_save(request: Request, character: Character, form: ReplyForm) -> HttpResponse:
    """Stand in for an unknown button, or for one that was pressed with too large a file."""
    draft = _saved(request, character, form)
    if form.too_large:
        messages.error(request, f"Not sent: {form.too_large}")
    return _back_to(draft, request, character)


def _save(request: Request, character: Character, form: ReplyForm) -> HttpResponse:
    draft = _saved(request, character, form)
    messages.success(request, "The draft is saved.")
    return _back_to(draft, request, character)


def _autosave(request: Request, character: Character, form: ReplyForm) -> HttpResponse:
    """Save for the page's script, and tell it the new version and any warning."""
    try:
        draft = _saved(request, character, form)
    except AlreadySent as sent:
        return JsonResponse({"warning": str(sent)})
    if not form.shows(draft):
        # The page gets no version whose text it lacks, since its next save would overwrite that text.
        return JsonResponse({"warning": f"{CHANGED_ELSEWHERE} Reload to see it."})
    warning = draft.warning
    if not warning and draft.stamp != draft.turn.stamp():
        warning = "The turn has changed since this page was opened."
    if form.too_large:
        warning = f"{warning} Not attached: {form.too_large}".strip()
    files = render_to_string("desk/reply/files.html", {"files": draft.files.filter(pk__in=form.uploads)})
    return JsonResponse({"key": draft.key, "version": draft.version, "warning": warning, "files": files})


def _preview(request: Request, character: Character, form: ReplyForm) -> HttpResponse:
    draft = _saved(request, character, form)
    if not draft.warning:
        with refusals_flashed(request):
            roll_in_prose(draft, by=request.user)
    return _back_to(draft, request, character, preview=True)


def _stop(request: Request, character: Character, form: ReplyForm) -> HttpResponse:
    """Cut the draft's time short, so that it ends at a deadline. The button's value is the new length."""
    draft, seconds = _saved(request, character, form), number(request.POST["stop"])
    with refusals_flashed(request), transaction.atomic():
        lock_as_referee(request.campaign, request.user)
        writing = Writing.of(draft)
        course = read_course(request.campaign, writing)
        if form.shows(draft) and 0 < seconds < course.seconds:
            rewrite_draft(draft, stopped_after(writing, course, seconds), by=request.user)
            was = f"{format_duration(seconds)}, not {format_duration(course.seconds)}"
            messages.success(request, f"The reply now takes {was}. Check that its story and place still fit.")
    return _back_to(draft, request, character)


def _discard(request: Request, character: Character, form: ReplyForm) -> HttpResponse:
    with refusals_flashed(request):
        draft = discard_writing(character, form.writing, **form.origin, by=request.user)
        if draft.discarded_at:
            say_discarded(request, draft)
            if (key := form.origin["key"]) and open_part(character).turn.drafts.filter(key=key).exists():
                kept = "That version is kept. Only yours was discarded."
                messages.info(request, f"{CHANGED_ELSEWHERE} {kept}")
        return redirect(draft_url(draft, character=character))
    return redirect("reply", request.campaign.slug, character.pk)


def say_discarded(request: Request, draft: Draft) -> None:
    done = "The draft is discarded. You can bring it back, under Discarded drafts."
    offer_undo(request, done, reverse("draft", args=[request.campaign.slug, draft.key]), do="restore")


def _open_rule(request: Request, character: Character, form: ReplyForm) -> HttpResponse:
    """Show the chosen rule's form, in a browser that runs no scripts."""
    draft = _saved(request, character, form)
    return show_page(request, request.campaign, character.pk, draft.key, request.POST)


def _run_rule(request: Request, character: Character, form: ReplyForm) -> HttpResponse:
    """Put a rule's result in the draft. If the rule refuses, its form stays on the page as it was typed."""
    draft, data = _saved(request, character, form), request.POST
    try:
        subject, call = chosen_character(draft.turn.characters or [character], data), call_in(data)
        answering, to_all = form.cleaned_data["answering"], "to-all" in data
        check_totals_were_seen(call, subject, Writing.of(draft), data)
        if not run_into_draft(draft, subject, call, answering=answering, to_all=to_all, by=request.user):
            messages.info(request, "That form was worked out already, and nothing is rolled again.")
    except Refusal as refusal:
        return show_page(request, request.campaign, character.pk, draft.key, data, refusal)
    return _back_to(draft, request, character)


def _send(request: Request, character: Character, form: ReplyForm) -> HttpResponse:
    """Send the reply and go to the queue. "Send and next" goes to the next waiting turn, if there is one."""
    draft = _saved(request, character, form)
    if not _roll_and_send(request, draft, form):
        return _back_to(draft, request, character)
    following = awaiting_referee(request.campaign).first() if request.POST["do"] == "next" else None
    if following and (cast := following.characters):
        return redirect("reply", request.campaign.slug, cast[0].pk)
    return redirect("queue", request.campaign.slug)


@transaction.atomic
def _roll_and_send(request: Request, saved: Draft, form: ReplyForm) -> bool:
    """Return whether the reply is sent. It holds one lock, so nothing changes between checks and sending."""
    if saved.warning:
        return False
    lock_as_referee(request.campaign, request.user)
    draft = Draft.with_discarded.filter(pk=saved.pk).first()
    if draft is None or draft.send_at:
        return True  # the other half of a double click has sent it
    with refusals_flashed(request):
        if draft.discarded_at or not form.shows(draft):
            raise Refusal(f"Not sent yet. {CHANGED_ELSEWHERE} Read it before you send again.")
        _refuse_directives(form.writing)
        roll_in_prose(draft, by=request.user)
        check_warnings_seen(draft, request.POST)
        characters, course = draft.turn.characters, replies.course_of(draft)
        passed = course.seconds if draft.is_timed else None
        replies.send_draft(draft, by=request.user)
        if not settings.XBOAT_SEND_DELAY:
            clocks = clock_lines(presents(characters), passed)
            messages.success(request, " ".join([request.mail.claim("Sent."), *clocks]))
        return True
    return False


def _refuse_directives(writing: Writing) -> None:
    if left := directive_left_in("\n".join([writing.prose, *writing.asides.values()])):
        raise Refusal(
            f"Not sent: “{left}” has not been carried out, and would be mailed as story. Press Enter at the "
            "end of it, on a line of its own, or delete it and use the fields. To mail it as it is, put it "
            "between `backticks`."
        )


# By the value of `do`.
BUTTONS = {
    "save": _save,
    "autosave": _autosave,
    "preview": _preview,
    "discard": _discard,
    "choose": _open_rule,
    "rule": _run_rule,
    "send": _send,
    "next": _send,
}
