"""Bringing in a game's old mail: giving it, saying who is who, and previewing its turns."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import UploadedFile
from django.db.models import Count
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect

from campaign import uploads
from campaign.models import Campaign
from desk.bringing_in.jobs import Jobs
from desk.bringing_in.steps import Steps
from desk.bringing_in.upload import Outcome
from desk.bringing_in.who import CorrespondentForm, check_complete, prefix_of, to_show, with_answers
from desk.confirmations import about_imports
from desk.long_jobs import is_working, stop
from desk.paging import page_of
from desk.typed import number, typed
from desk.views.asking import ask_first, offer_undo
from desk.views.errors import TOO_MANY_FILES
from desk.views.guards import Request, referee_view, refusals_flashed
from mailturns.old_mail import LIMITS, Choices, Plan, mailbox_folders
from mailturns.setup import mail_setup
from traveller.errors import Refusal

TURNS_A_PAGE = 30
SKIPPED_A_PAGE = 50
MOST_GB = uploads.MOST_BYTES // 2**30
TOO_LARGE = f"That is more than {MOST_GB} GB, which is the limit. Export only the game’s folder or label."


def _mail_step(view: Callable[[Request, Steps], HttpResponse]) -> Callable[..., HttpResponse]:
    """Call `view(request, steps)`, unless there is a job to wait for, or one whose outcome is to be shown."""

    @referee_view
    @wraps(view)
    def respond(request: Request, campaign: Campaign) -> HttpResponse:
        steps = Steps(request, campaign)
        here = request.resolver_match.view_name  # type: ignore[union-attr]
        if request.POST.get("do") == "stop":
            with refusals_flashed(request):
                if is_working(request.user):
                    ask_first(request, about_imports.stopping_import())
                    stop(request.user)
            return redirect(request.get_full_path())
        if is_working(request.user):
            if request.method == "POST":
                messages.error(request, "Nothing was done, since your last import is still running.")
                return redirect(request.get_full_path())
            return steps.show(here, "waiting", {})
        if request.method != "POST" and (outcome := steps.upload.take_outcome()):
            _flash(request, steps, outcome)
            if outcome.step != here:
                return steps.go(outcome.step)
        if not steps.upload.has_survey and steps.upload.label:
            steps.upload.delete()
            messages.error(request, "Xboat was stopped while it read your mail. Please give it again.")
        return view(request, steps)

    return respond


def _flash(request: Request, steps: Steps, outcome: Outcome) -> None:
    for place, (level, words) in enumerate(outcome.messages):
        if outcome.run and place == 0:
            offer_undo(request, words, steps.url("bring-in"), do="undo", run=outcome.run, ask="")
        else:
            messages.add_message(request, level, words)


def _jobs(request: Request, steps: Steps) -> Jobs:
    return Jobs(steps.campaign, request.user, steps.upload)


def _may_read_mailbox(request: Request) -> bool:
    """Only whoever may connect the mailbox may read it. It holds every campaign's mail, and their own."""
    return request.user.is_operator and bool(mail_setup().imap_url)


@_mail_step
def source(request: Request, steps: Steps) -> HttpResponse:
    if request.method == "POST":
        with refusals_flashed(request):
            return _press(request, steps)
        return steps.go("bring-in")
    runs = steps.campaign.past_imports.select_related("author").annotate(count=Count("mails"))
    context: dict[str, Any] = {
        "runs": page_of(request, runs.order_by("-id"), TURNS_A_PAGE, "imports"),
        "may_read_mailbox": _may_read_mailbox(request),
        "most_bytes": uploads.MOST_BYTES,
        "most_gb": MOST_GB,
        "too_large": TOO_LARGE,
        "most_files": settings.DATA_UPLOAD_MAX_NUMBER_FILES,
        "too_many": TOO_MANY_FILES,
        "limits": LIMITS,
        "kept_hours": uploads.KEPT_HOURS,
    }
    if "folders" in request.GET and _may_read_mailbox(request):
        with refusals_flashed(request):
            context["folders"] = mailbox_folders()
    return steps.show("bring-in", "source", context)


def _press(request: Request, steps: Steps) -> HttpResponse:
    action, jobs = request.POST.get("do"), _jobs(request, steps)
    if action == "upload":
        jobs.read_files(_checked(request.FILES.getlist("files")))
    elif action == "folders":
        if not _may_read_mailbox(request):
            raise PermissionDenied
        if not (names := request.POST.getlist("folder")):
            raise Refusal("Tick the folder or label that holds the game’s mail.")
        jobs.read_folders(names)
    elif action == "cancel":
        ask_first(request, about_imports.deleting_upload(steps.upload.label))
        steps.upload.delete()
        messages.success(request, "The upload is deleted.")
    elif action == "undo":
        if not (run := steps.campaign.past_imports.filter(pk=number(request.POST.get("run", ""))).first()):
            raise Refusal("That import has been undone already.")
        ask_first(request, about_imports.undoing_import(run))
        jobs.undo(run)
    return steps.go("bring-in")


def _checked(files: list[UploadedFile]) -> list[UploadedFile]:
    if not files:
        raise Refusal("Choose the file that holds your mail.")
    if sum(file.size or 0 for file in files) > uploads.MOST_BYTES:
        raise Refusal(TOO_LARGE)
    return files


def _start_again(request: Request, steps: Steps) -> HttpResponse:
    kept = f"An upload is deleted once it is brought in, or after {uploads.KEPT_HOURS} hours."
    messages.info(request, f"No old mail is waiting to be brought in. {kept}")
    return steps.go("bring-in")


@_mail_step
def who(request: Request, steps: Steps) -> HttpResponse:
    if not steps.upload.has_survey:
        return _start_again(request, steps)
    survey, choices, find = steps.upload.survey(), steps.upload.choices(), typed(request.GET, "find")
    if steps.only:
        choices = replace(choices, characters=tuple(filter(steps.includes, choices.characters)))
    shown, more = to_show(survey, choices, find)
    if is_posted := request.method == "POST":
        posted = set(request.POST.getlist("row"))
        shown = [one for one in survey.correspondents if prefix_of(one) in posted]
    rows = [CorrespondentForm(one, choices, request.POST if is_posted else None) for one in shown]
    if is_posted and all(row.is_valid() for row in rows):
        choices = with_answers(choices, rows, survey)
        with refusals_flashed(request):
            steps.upload.choose(choices)
            if request.POST.get("do") == "find":
                return steps.go("bring-in-who", find=typed(request.POST, "find"))
            check_complete(choices)
            _jobs(request, steps).preview(choices)
            return steps.go("bring-in-turns")
    cast = [steps.only] if steps.only else steps.campaign.characters.order_by("name_key")
    context = {"survey": survey, "rows": rows, "more": more, "find": find, "cast": cast}
    return steps.show("bring-in-who", "who", context)


@_mail_step
def turns(request: Request, steps: Steps) -> HttpResponse:
    if not steps.upload.has_plan:
        return steps.go("bring-in-who")
    if request.method == "POST":
        return _leave_out(request, steps)
    plan, choices = steps.upload.plan(), steps.upload.choices()
    place = min(number(request.GET.get("story", "")), len(plan.stories) - 1)
    page = page_of(request, plan.stories[place].turns, TURNS_A_PAGE)
    context = {
        "plan": plan,
        "story": plan.stories[place],
        "place": place,
        "page": page,
        "pages": page.paginator.get_elided_page_range(page.number, on_each_side=2, on_ends=1),
        "new_turns": sum(not turn.is_known for story in plan.stories for turn in story.turns),
        "left_out": _left_out(plan, choices),
        "skipped": page_of(request, plan.unreadable + plan.skipped, SKIPPED_A_PAGE, "skipped"),
    }
    return steps.show("bring-in-turns", "turns", context)


def _left_out(plan: Plan, choices: Choices) -> list[dict[str, Any]]:
    """Return a row for each mail or thread that the referee has left out."""
    mails = {mail.key: mail for story in plan.stories for mail in story.left_out}
    rows: dict[str, dict[str, Any]] = {}
    for mail in mails.values():
        for key in choices.left_out & {mail.key, mail.thread}:
            row = rows.setdefault(key, {"key": key, "mail": mail, "is_thread": key != mail.key, "count": 0})
            row["count"] += 1
    return list(rows.values())


def _leave_out(request: Request, steps: Steps) -> HttpResponse:
    """Take the page's ticks, whichever button was pressed, and then import or show the page it asks for."""
    choices, jobs = steps.upload.choices(), _jobs(request, steps)
    left_out = choices.left_out.union(request.POST.getlist("out")).difference(request.POST.getlist("back"))
    choices = replace(choices, left_out=left_out)
    with refusals_flashed(request):
        if request.POST.get("do") == "import":
            jobs.bring_in(choices)
        else:
            jobs.preview(choices)
    asked = QueryDict(request.POST.get("show", ""))
    return steps.go(
        "bring-in-turns", **{name: number(asked.get(name, "")) for name in asked.keys() & {"story", "page"}}
    )
