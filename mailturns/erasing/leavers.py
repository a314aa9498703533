"""What belongs to a person who is being erased from a campaign.

A From line can be forged, and an address can be claimed or borrowed. So a mail is theirs by its reply address
or its application, and by a proved address only if it has neither.
"""

from django.db.models import Q, QuerySet

from campaign.access import is_referee
from campaign.models import Campaign, Person
from mailturns.addresses import application_addressed, tokens_addressed
from mailturns.inboxes import same_inbox_as
from mailturns.models import Application, IncomingMail, KnownSender, OutgoingMail, PastMail, Statement, Token
from mailturns.reading import read_headers
from mailturns.routing import answered_mail


def has_a_part(person: Person, campaign: Campaign) -> bool:
    return is_referee(person, campaign) or campaign.characters.filter(player=person).exists()


def is_anothers(address: str, person: Person, campaign: Campaign) -> bool:
    """Whether someone else in the campaign, now or earlier, has this address."""
    tokens = Token.objects.filter(character__campaign=campaign, person__email=address)
    proved = KnownSender.objects.filter(campaign=campaign, address=address, trust=KnownSender.Trust.PROVED)
    return address != person.email and (
        campaign.referees.filter(email=address).exists()
        or campaign.applications.filter(email=address).exists()
        or tokens.exists()
        or proved.exclude(person=person).exists()
    )


class Leaver:
    """Finds a person's addresses and mail in a campaign. With no campaign, only their main address counts."""

    def __init__(self, campaign: Campaign | None, person: Person) -> None:
        self.campaign = campaign
        # The person, and who they were before the referee changed their address.
        self.people = [person]
        self.addresses = [person.email]
        if campaign:
            self._add_earlier_selves(campaign)
            self._add_proved_addresses(campaign)
            self._add_old_addresses(campaign, person)
            self._add_other_spellings(campaign, person)

    def _add_earlier_selves(self, campaign: Campaign) -> None:
        for later in self.people:  # which grows as it is read
            moved = Token.objects.filter(character__campaign=campaign, moved_to=later)
            for earlier in Person.objects.filter(pk__in=moved.values("person")):
                if earlier not in self.people and not has_a_part(earlier, campaign):
                    self.people.append(earlier)
                    self.addresses.append(earlier.email)

    def _add_proved_addresses(self, campaign: Campaign) -> None:
        proved = KnownSender.objects.filter(
            campaign=campaign, person__in=self.people, trust=KnownSender.Trust.PROVED
        )
        self.addresses += [
            one.address for one in proved if not is_anothers(one.address, one.person, campaign)
        ]

    def _add_old_addresses(self, campaign: Campaign, person: Person) -> None:
        """Add those from which they played before the game came to Xboat."""
        mails = PastMail.objects.filter(character__campaign=campaign, player__in=self.people)
        senders = set(mails.exclude(sender__in=["", *self.addresses]).values_list("sender", flat=True))
        self.addresses += [one for one in sorted(senders) if not is_anothers(one, person, campaign)]

    def _add_other_spellings(self, campaign: Campaign, person: Person) -> None:
        """Add those that they wrote from, such as j.doe@ for Gmail's jdoe@."""
        for address in self.addresses.copy():
            mails = campaign.incoming.filter(same_inbox_as(address, "sender"))
            spellings = mails.exclude(sender__in=self.addresses).values_list("sender", flat=True).distinct()
            self.addresses += [one for one in spellings if not is_anothers(one, person, campaign)]

    def applications(self) -> QuerySet[Application]:
        return Application.objects.filter(campaign=self.campaign, email__in=self.addresses)

    def mail_out(self) -> QuerySet[OutgoingMail]:
        """What was sent to them, and the codes that they asked for to prove an address."""
        played = Token.objects.filter(person__in=self.people, part=None).values("character")
        codes = Q(kind="address_code", character__in=played)
        return OutgoingMail.objects.filter(Q(to__in=self.addresses) | codes, campaign=self.campaign)

    def mail_in(self) -> QuerySet[IncomingMail]:
        """What they wrote, and the bounces of mail to them."""
        mails = IncomingMail.objects.filter(campaign=self.campaign)
        statements = Statement.objects.filter(application__in=self.applications()).exclude(mail=None)
        doubtful = mails.filter(Q(sender__in=self.addresses) | Q(stopped_by="is_bounce"), token=None)
        placed = [mail.pk for mail in doubtful if self._is_theirs(mail)]
        return mails.filter(
            Q(token__person__in=self.people) | Q(pk__in=statements.values("mail")) | Q(pk__in=placed)
        )

    def _is_theirs(self, mail: IncomingMail) -> bool:
        """Whether a mail that has no token of its own belongs to this person."""
        raw = mail.raw
        headers = read_headers(raw)
        if mail.stopped_by == "is_bounce":
            bounced = answered_mail(headers, raw.decode("latin-1"))
            return bounced is not None and bounced.to in self.addresses
        recipients = [*mail.envelope_to, *headers.recipients]
        application = application_addressed(recipients)
        if application and application.email not in self.addresses:
            return False
        owners = [token.person for token in tokens_addressed(recipients)]
        return all(owner in self.people for owner in owners)
