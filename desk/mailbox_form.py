"""The set-up page's form, which turns an address and a password into IMAP and SMTP settings."""

import re
from collections.abc import Iterator
from ipaddress import ip_address
from typing import Any
from urllib.parse import unquote, urlsplit

from django import forms
from django.conf import settings

from desk.forms import Parsed
from mailturns.servers import check_game_address
from mailturns.setup import saved_setup
from mailturns.transports.mailbox.services import NO_OUTLOOK, SERVICES, Server, is_outlook, service_of
from traveller.errors import Refusal

SECURITY = ("TLS", "STARTTLS", "None")
USUAL_PORTS = {"imaps": 993, "imap+tls": 143, "imap": 143, "smtp+ssl": 465, "smtp+tls": 587, "smtp": 25}
BY_HAND = {"imap": "IMAP_URL", "smtp": "EMAIL_URL"}


def _host(typed: str) -> str:
    if re.fullmatch(r"([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}", typed.lower()):
        return typed.lower()
    try:
        return str(ip_address(typed))
    except ValueError:
        raise Refusal("Give only the server’s name, such as mail.example.org.") from None


def _port_field() -> forms.IntegerField:
    usual = forms.NumberInput({"placeholder": "usual"})
    return forms.IntegerField(label="Port", required=False, min_value=1, max_value=65535, widget=usual)


def _security_field(kind: str) -> forms.ChoiceField:
    schemes = [scheme for scheme in USUAL_PORTS if scheme.startswith(kind)]
    return forms.ChoiceField(
        label="Security", required=False, choices=list(zip(schemes, SECURITY, strict=True))
    )


class MailboxForm(forms.Form):
    """Once it is valid, `setup` holds the settings to save."""

    address = Parsed(
        lambda typed: check_game_address(typed, name="This"),
        label="The game’s address",
        help_text="Your own address will do. Players’ replies come to it.",
        widget=forms.TextInput({"inputmode": "email", "autocomplete": "off"}),
    )
    password = forms.CharField(
        label="App password",
        help_text="Not your usual password. It is kept on this computer, and never shown again.",
        max_length=500,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    service = forms.ChoiceField(
        required=False,
        choices=[
            ("", "Tell by the address, or as below"),
            *((key, one.name) for key, one in SERVICES.items()),
        ],
        help_text="Choose one if it hosts a domain of your own.",
    )
    user = forms.CharField(
        label="User name",
        required=False,
        max_length=254,
        help_text="Blank: the address. With a domain of your own, it may be the account’s main address.",
    )
    imap_host = Parsed(_host, label="IMAP server", required=False)
    imap_port, imap_scheme = _port_field(), _security_field("imap")
    smtp_host = Parsed(_host, label="SMTP server", required=False)
    smtp_port, smtp_scheme = _port_field(), _security_field("smtp")
    is_moving = forms.BooleanField(
        label="Move the game, if this is another address or mailbox", required=False
    )

    def clean(self) -> dict[str, Any]:
        if settings.XBOAT_SEVERAL_HOSTS:
            raise forms.ValidationError("The site’s other hosts would not know of it. Use the environment.")
        if not self.errors:
            try:
                self.setup = {"XBOAT_ADDRESS": self.cleaned_data["address"], **self._urls()}
            except Refusal as refusal:
                raise forms.ValidationError(str(refusal)) from None
        return self.cleaned_data

    def _urls(self) -> dict[str, str]:
        typed = self.cleaned_data
        address, password = typed["address"], typed["password"]
        user = typed["user"] or address
        if typed["service"]:
            return SERVICES[typed["service"]].urls(user, password)
        if typed["imap_host"] or typed["smtp_host"]:
            return {name: self._server(kind).url(user, password) for kind, name in BY_HAND.items()}
        if service := service_of(address):
            return service.urls(user, password)
        if is_outlook(address):
            raise Refusal(NO_OUTLOOK)
        raise Refusal("Xboat does not know this address’s servers. Choose its service, or name them below.")

    def _server(self, kind: str) -> Server:
        host, port, scheme = (self.cleaned_data[f"{kind}_{part}"] for part in ("host", "port", "scheme"))
        if not (host and scheme):
            raise Refusal(f"Name the {kind.upper()} server too, with its security.")
        if scheme == kind and host not in ("localhost", "127.0.0.1", "::1"):
            raise Refusal(f"With no security, anyone on the way to {host} could read the password.")
        return Server(scheme, host, port or USUAL_PORTS[scheme])


def as_saved() -> Iterator[tuple[str, object]]:
    """Yield the form's initial values from the saved settings. The password is never among them."""
    saved = saved_setup()
    address = saved.get("XBOAT_ADDRESS", "")
    urls = {kind: urlsplit(saved.get(name, "")) for kind, name in BY_HAND.items()}
    user = unquote(urls["smtp"].username or "")
    yield from [("address", address), ("user", "" if user == address else user)]
    service = next((key for key, one in SERVICES.items() if one.imap.host == urls["imap"].hostname), "")
    if not service:
        for kind, url in urls.items():
            yield from [
                (f"{kind}_host", url.hostname),
                (f"{kind}_port", url.port),
                (f"{kind}_scheme", url.scheme),
            ]
    elif not service_of(address):
        yield "service", service
