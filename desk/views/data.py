"""Downloading a campaign's archive, and importing one."""

from contextlib import ExitStack
from tempfile import TemporaryFile

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from backups.archive.exporting import export_campaign, mail_left_behind
from backups.archive.importing import import_campaign
from backups.rotation import DAILY_KEPT, newest_daily
from campaign.access import may_create_campaign
from campaign.models import Campaign
from campaign.site_problems import makes_daily_backups
from desk.forms import refusals_shown_on
from desk.long_jobs import progress_of, working
from desk.views.guards import Request, referee_view, refusals_flashed


class ImportForm(forms.Form):
    file = forms.FileField(
        label="Archive",
        widget=forms.FileInput({"accept": ".zip"}),
        help_text="The zip from a campaign’s “Export and backups” page. Up to 1 GB when unpacked.",
    )
    slug = forms.CharField(
        label="Short name", required=False, help_text="For page addresses and commands. Blank: the archive’s."
    )


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    context = {
        "left_behind": mail_left_behind(campaign),
        "has_dailies": makes_daily_backups(),
        "kept": DAILY_KEPT,
        "newest": newest_daily(),
        "folder": settings.XBOAT_HOME / "backups",
    }
    return render(request, "desk/settings/data.html", context)


@referee_view
def export(request: Request, campaign: Campaign) -> HttpResponse:
    with refusals_flashed(request), working(request.user) as progress, ExitStack() as on_failure:
        # The system's temporary folder may be in memory.
        file = on_failure.enter_context(TemporaryFile(dir=settings.XBOAT_HOME))
        export_campaign(campaign, file, progress)
        on_failure.pop_all()
        file.seek(0)
        name = f"{campaign.slug}-{request.user.today()}.zip"
        return FileResponse(file, as_attachment=True, filename=name)  # type: ignore[return-value]
    return redirect("data", campaign.slug)


@never_cache
def bring_in(request: Request) -> HttpResponse:
    """Import a campaign's archive. With `?progress`, report on this person's running import or export."""
    if not may_create_campaign(request.user):
        raise PermissionDenied
    if "progress" in request.GET:
        return HttpResponse(progress_of(request.user), content_type="application/json")
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        given = form.cleaned_data
        with refusals_shown_on(form), working(request.user) as progress:
            done = import_campaign(given["file"], slug=given["slug"], progress=progress, by=request.user)
            messages.success(request, str(done))
            return redirect("queue", done.campaign.slug)
    return render(request, "desk/settings/data_import.html", {"form": form})
