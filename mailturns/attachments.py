"""Keeping files, and who may open them."""

import hashlib
import logging
import re
from collections.abc import Iterable
from functools import partial

from django.core.exceptions import ImproperlyConfigured
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import ManyToOneRel, Q, QuerySet

from campaign.models import Campaign, Person
from campaign.whole_files import when_free
from mailturns.models import Attachment

logger = logging.getLogger(__name__)

# Base64 adds a third, and many servers take no more than 25 MB.
MOST_OUTGOING_BYTES = 15 * 2**20

_MEDIA_TYPE = re.compile(r"(?!multipart/|message/|text/)[\w.+-]{1,60}/[\w.+-]{1,120}", re.ASCII)


def keep_file(campaign: Campaign, name: str, content_type: str, data: bytes) -> Attachment:
    """Store a file, once however often it comes. Call it outside a transaction: storage may be remote."""
    name = "".join(filter(str.isprintable, name)).strip()[-200:] or "attachment"
    path = _path(campaign, data)
    _store(path, data)
    # A mail library re-encodes text and enclosed mail, and these bytes are to arrive as they came.
    content_type = content_type if _MEDIA_TYPE.fullmatch(content_type) else "application/octet-stream"
    details = {"content_type": content_type, "size": len(data)}
    return Attachment.objects.get_or_create(campaign=campaign, file=path, name=name, defaults=details)[0]


def read_whole(attachment: Attachment) -> bytes | None:
    """Return the file's bytes, or None if it is missing, cut short or out of reach."""
    try:
        with attachment.file.open("rb") as file:
            data = file.read()
    except Exception as error:  # each storage has errors of its own
        logger.warning("Attachment %s could not be read (%s).", attachment.pk, type(error).__name__)
        return None
    return data if len(data) == attachment.size else None


def forget_files(campaign: Campaign, contents: Iterable[bytes]) -> None:
    """Delete the files with these contents, unless a turn, a reply or anything else uses them."""
    for path in {_path(campaign, data) for data in contents}:
        rows = Attachment.objects.filter(campaign=campaign, file=path)
        if not _used(rows):
            forget_attachments(list(rows))


def forget_attachments(files: list[Attachment]) -> None:
    """Delete those of these that nothing uses, and their bytes unless a file of another name has them."""
    Attachment.objects.filter(pk__in={file.pk for file in files} - _used(files)).delete()
    paths = {str(file.file) for file in files}
    others = Attachment.objects.filter(campaign__in={file.campaign_id for file in files}, file__in=paths)
    for path in paths.difference(others.values_list("file", flat=True)):
        transaction.on_commit(partial(delete_stored, path))


def delete_stored(path: str) -> None:
    when_free(lambda: default_storage.delete(path))


def _used(files: Iterable[Attachment]) -> set[int]:
    """Return the ids of those that any row refers to."""
    links = (one for one in Attachment._meta.get_fields(include_hidden=True) if isinstance(one, ManyToOneRel))
    used = set[int]()
    for link in links:
        rows = link.related_model._base_manager.filter(**{f"{link.field.name}__in": files})
        used.update(rows.values_list(link.field.name, flat=True))
    return used


def _path(campaign: Campaign, data: bytes) -> str:
    return f"{campaign.pk}/{hashlib.sha256(data).hexdigest()}"


def _store(path: str, data: bytes) -> None:
    """Save the bytes under exactly this path, though some storages rename a file to avoid overwriting."""
    if default_storage.exists(path):
        if default_storage.size(path) == len(data):
            return
        delete_stored(path)  # cut short by a process that died while writing
    if (saved := default_storage.save(path, ContentFile(data))) != path:
        delete_stored(saved)
        if not default_storage.exists(path):
            raise ImproperlyConfigured("XBOAT_STORAGE must keep a file under the name that it is given.")


def files_open_to(person: Person) -> QuerySet[Attachment]:
    """Return the files of the campaigns that the person referees, and any that they sent or were sent."""
    return Attachment.objects.filter(
        Q(campaign__referees=person)
        | Q(submissions__part__character__player=person)
        | Q(replies__turn__parts__character__player=person, replies__withdrawn_at=None)
    ).distinct()
