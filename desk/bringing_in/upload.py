"""The old mail that a referee is bringing in, and what they have said about it, from one page to the next."""

import pickle
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.core.files.move import file_move_safe
from django.core.files.uploadedfile import TemporaryUploadedFile, UploadedFile

from campaign.models import Campaign, Person
from campaign.uploads import delete, uploads_folder
from campaign.whole_files import remove, when_free, written_whole
from mailturns.old_mail import Choices, Plan, Survey
from traveller.errors import Refusal

# Characters that some file systems refuse in a name.
_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_LONGEST_NAME = 60
_RELEASE = version("xboat")


@dataclass
class Outcome:
    """How a job ended: the messages to show, each with its level, and the step to show them on."""

    step: str
    messages: list[tuple[int, str]] = field(default_factory=list)
    run: int | None = None
    """The import that the first message offers to undo."""


class Upload:
    """One referee's folder for one campaign. It holds their other mail too, so no other referee sees it."""

    def __init__(self, campaign: Campaign, person: Person) -> None:
        # The name uses no ids, since those may be someone else's after a restore. It includes the release,
        # since another release's pickles may not fit these classes. That folder is deleted as abandoned.
        name = sha256(f"{_RELEASE} {campaign.slug} {person.email}".encode()).hexdigest()[:32]
        self.folder = uploads_folder() / name
        self.scratch = self.folder / "scratch"
        self._outcome = self.folder.with_suffix(".outcome")

    def begin(self, label: str) -> None:
        """Replace any earlier upload with an empty one. `label` says where the mail comes from."""
        self.delete()
        remove(self._outcome)
        self.scratch.mkdir(parents=True)
        self.save("label", label)

    def keep(self, files: Iterable[UploadedFile]) -> list[Path]:
        """Store the files under their own names, since a name may show that one holds drafts or trash."""
        paths = []
        try:
            for number, file in enumerate(files):
                path = self.folder / str(number) / _UNSAFE.sub("_", str(file.name))[-_LONGEST_NAME:]
                path.parent.mkdir()
                if isinstance(file, TemporaryUploadedFile):
                    file_move_safe(file.temporary_file_path(), str(path))
                else:
                    path.write_bytes(file.read())
                paths.append(path)
        except OSError as error:
            self.delete()
            raise Refusal(f"The upload could not be stored: {error.strerror}.") from None
        return paths

    def delete(self) -> None:
        delete(self.folder)

    def save(self, name: str, value: object) -> None:
        _save(self.folder / name, value)

    @property
    def label(self) -> str:
        return _load(self.folder / "label") or ""

    @property
    def has_survey(self) -> bool:
        return (self.folder / "survey").exists()

    @property
    def has_plan(self) -> bool:
        return (self.folder / "plan").exists()

    def survey(self) -> Survey:
        return _load(self.folder / "survey")

    def choices(self) -> Choices:
        return _load(self.folder / "choices")

    def plan(self) -> Plan:
        return _load(self.folder / "plan")

    def choose(self, choices: Choices) -> None:
        """Save the choices. If they have changed, the plan that was made from the old ones goes."""
        if choices != self.choices():
            remove(self.folder / "plan")
            self.save("choices", choices)

    def leave_outcome(self, outcome: Outcome) -> None:
        _save(self._outcome, outcome)

    def take_outcome(self) -> Outcome | None:
        outcome = _load(self._outcome)
        remove(self._outcome)
        return outcome


def _save(path: Path, value: object) -> None:
    with written_whole(path) as file:
        pickle.dump(value, file)


def _load(path: Path) -> Any:
    """Return what `_save` wrote, or None. No upload can take its place, since those lie in subfolders."""
    try:
        with when_free(lambda: path.open("rb")) as file:
            return pickle.load(file)
    except FileNotFoundError:
        return None
