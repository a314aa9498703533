"""Saving the reply form with its files, and telling the page's script what was saved."""

from typing import TypedDict
from uuid import UUID

from django.http import HttpRequest, JsonResponse, QueryDict
from django.template.loader import render_to_string

from campaign.models import Campaign
from desk.typed import key_in, number, typed
from mailturns.attachments import MOST_OUTGOING_BYTES, keep_file
from mailturns.models import Draft
from mailturns.writing import Writing

CHANGED_ELSEWHERE = "This draft has been changed in another tab, or by another referee."


class Origin(TypedDict):
    """The turn and the draft that a page was showing."""

    stamp: str
    key: UUID | None
    version: int


def origin_of(data: QueryDict) -> Origin:
    return Origin(
        stamp=typed(data, "stamp")[:16], key=key_in(data, "key"), version=number(typed(data, "version"))
    )


def keep_uploads(request: HttpRequest, campaign: Campaign) -> tuple[list[int], str]:
    """The ids of the files kept, and a complaint about any that are too large."""
    kept, too_large = [], []
    for upload in request.FILES.getlist("upload"):
        if (upload.size or 0) > MOST_OUTGOING_BYTES:
            too_large.append(upload.name or "")
        else:
            kept.append(keep_file(campaign, upload.name or "", upload.content_type or "", upload.read()).pk)
    complaint = f"{', '.join(too_large)} is past the limit of {MOST_OUTGOING_BYTES // 2**20} MB."
    return kept, complaint if too_large else ""


def is_as_shown(draft: Draft, shown: Writing) -> bool:
    """False if another tab has changed the draft, or has had a roll or a rule's result put in it."""
    stored = Writing.of(draft)
    return draft.typed_digest == shown.digest and all(
        getattr(stored, name) == getattr(shown, name)
        for name in ("prose", "time", "place", "way", "asides", "changes")
    )


def autosaved(draft: Draft, shown: Writing, uploads: list[int], complaint: str) -> JsonResponse:
    """A page is given no version whose text it does not have, since its next save would overwrite that."""
    if not is_as_shown(draft, shown):
        return JsonResponse({"warning": f"{CHANGED_ELSEWHERE} Reload to see it."})
    crossed = "The turn has changed since this page was opened." * (draft.stamp != draft.turn.stamp())
    warnings = [draft.warning or crossed, complaint and f"Not attached: {complaint}"]
    return JsonResponse(
        {
            "key": draft.key,
            "version": draft.version,
            "warning": " ".join(filter(None, warnings)),
            "files": render_to_string("desk/reply/files.html", {"files": draft.files.filter(pk__in=uploads)}),
        }
    )
