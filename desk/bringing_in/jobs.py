"""The slow parts of bringing in old mail. Each runs in the background, and leaves an `Outcome`."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from django.contrib.messages import ERROR, INFO, SUCCESS, WARNING
from django.core.files.uploadedfile import UploadedFile

from campaign.models import Campaign, Person
from campaign.progress import Progress
from desk.bringing_in.upload import Outcome, Upload
from desk.bringing_in.who import first_choices
from desk.long_jobs import then_in_background
from mailturns.actions.past import undo_import
from mailturns.models import PastImport
from mailturns.old_mail import Choices, Files, Imported, MailboxFolders, carry_out, make_plan, take_survey
from traveller.errors import Refusal
from traveller.figures import counted

logger = logging.getLogger(__name__)

FAULT = "Something went wrong. The fault is Xboat’s, and its log has the cause."


@dataclass(frozen=True)
class Jobs:
    campaign: Campaign
    by: Person
    upload: Upload

    def read_files(self, files: Sequence[UploadedFile]) -> None:
        others = f" and {counted(len(files) - 1, 'other file')}" if files[1:] else ""
        with self._then(lambda progress: self._survey(source, progress)):
            self.upload.begin(f"{files[0].name}{others}")
            source = Files(self.upload.keep(files))

    def read_folders(self, names: Sequence[str]) -> None:
        with self._then(lambda progress: self._survey(MailboxFolders(names), progress)):
            self.upload.begin(f"the mailbox’s {', '.join(names)}")

    def preview(self, choices: Choices) -> None:
        with self._then(self._plan):
            self.upload.choose(choices)

    def bring_in(self, choices: Choices) -> None:
        with self._then(self._import):
            self.upload.choose(choices)

    def undo(self, run: PastImport) -> None:
        with self._then(lambda progress: self._undo(run, progress), uses_upload=False):
            pass

    @contextmanager
    def _then(self, work: Callable[[Progress], Outcome], *, uses_upload: bool = True) -> Iterator[None]:
        """Run the block, and then the work in the background. If the work fails, delete the upload."""

        def run(progress: Progress) -> None:
            try:
                outcome = work(progress)
            except Exception as error:
                if not isinstance(error, Refusal):
                    logger.exception("Old mail was not brought in.")
                if uses_upload:
                    self.upload.delete()
                outcome = Outcome("bring-in", [(ERROR, str(error) if isinstance(error, Refusal) else FAULT)])
            self.upload.leave_outcome(outcome)

        with then_in_background(self.by, run):
            yield

    def _survey(self, source: Files | MailboxFolders, progress: Progress) -> Outcome:
        survey = take_survey(source, self.upload.scratch, progress)
        if not survey.correspondents:
            raise Refusal(f"There is nothing in {self.upload.label} but drafts, trash or unreadable mail.")
        self.upload.choose(first_choices(survey, self.campaign))
        self.upload.save("survey", survey)
        return Outcome("bring-in-who")

    def _plan(self, progress: Progress) -> Outcome:
        if not self.upload.has_plan:
            try:
                plan = make_plan(self.upload.survey(), self.upload.choices(), self.campaign, progress)
            except Refusal as refusal:  # keep the upload, since other choices may work
                return Outcome("bring-in-who", [(ERROR, str(refusal))])
            self.upload.save("plan", plan)
        return Outcome("bring-in-turns")

    def _import(self, progress: Progress) -> Outcome:
        if (planned := self._plan(progress)).messages:
            return planned
        plan, label, cast = self.upload.plan(), self.upload.label, self.upload.choices().characters
        try:
            done = carry_out(plan, self.campaign, label, cast=cast, by=self.by, progress=progress)
        except Refusal as refusal:
            raise Refusal(f"{refusal} If part of it came in, it is listed under “Earlier imports”.") from None
        self.upload.delete()
        return _report(done)

    def _undo(self, run: PastImport, progress: Progress) -> Outcome:
        progress.begin("Undoing the import")
        remarks = undo_import(run, by=self.by)
        done = (SUCCESS, f"The import of {run.label} is undone.")
        return Outcome("bring-in", [done, *((WARNING, remark) for remark in remarks)])


def _report(done: Imported) -> Outcome:
    if done.run is None:
        return Outcome("bring-in-cast", [(INFO, "Nothing in that mail was new, so nothing was changed.")])
    added = {name: one for name, one in done.added.items() if one.mails}
    turns = ", ".join(f"{counted(one.turns, 'turn')} for {name}" for name, one in added.items())
    mails = counted(sum(one.mails for one in added.values()), "mail")
    words = f"{mails} came in: {turns}." if added else "No mail came in."
    if waiting := [name for name, one in added.items() if one.is_waiting]:
        words += f" Waiting in the queue for your answer: {', '.join(waiting)}."
    remarks = [(WARNING, remark) for one in done.added.values() for remark in one.remarks]
    return Outcome(
        "bring-in-cast", [(SUCCESS, f"{words} Xboat has kept no other mail."), *remarks], done.run.pk
    )
