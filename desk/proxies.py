"""Who is asking, and whether over TLS, when a proxy stands in front."""

import logging
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from desk.middleware import View
from desk.views.errors import hand_back

logger = logging.getLogger(__name__)


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_proxy(text: str) -> bool:
    address = _parsed(text)
    return address is not None and any(address in network for network in settings.XBOAT_PROXY)


def client_of(request: HttpRequest) -> str:
    """The client's address, or for IPv6 its /64, all of which is one subscriber's."""
    client, hops = request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", "").split(",")
    # Each proxy adds the address that it saw. What stands before the last stranger is the stranger's word.
    while _is_proxy(client) and hops and _parsed(hops[-1]):
        client = hops.pop()
    address = _parsed(client)
    return str(ip_network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address)


@cache
def _warn_once() -> None:
    logger.warning("A proxy that XBOAT_PROXY does not name is in use. All its visitors share one rate limit.")


def forwarded_scheme(get_response: View) -> View:
    """Xboat speaks no TLS itself. A request is sent to HTTPS only if it surely did not come that way."""

    def respond(request: HttpRequest) -> HttpResponse:
        is_proxy = _is_proxy(request.META.get("REMOTE_ADDR", ""))
        forwarded = request.headers.get("X-Forwarded-Proto")
        if not is_proxy and "X-Forwarded-For" in request.headers:
            _warn_once()
        if settings.SECURE_SSL_REDIRECT:
            if not settings.XBOAT_PROXY or (is_proxy and forwarded != "http"):
                request.META["wsgi.url_scheme"] = "https"
            elif not is_proxy and forwarded:
                # A redirect would come back through the same proxy for ever.
                advice = f"Whoever runs the site must add {request.META.get('REMOTE_ADDR')} to XBOAT_PROXY."
                return hand_back(request, 400, "This proxy is not known", advice)
        return get_response(request)

    return respond
