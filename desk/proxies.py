"""Finds the address that a request came from, when a proxy stands in front."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_trusted_proxy(text: str) -> bool:
    address = _parsed(text)
    return address is not None and any(address in network for network in settings.XBOAT_PROXY)


def client_of(request: HttpRequest) -> str:
    """Return the client's address. For IPv6, return its /64 network, which is all one subscriber's."""
    client, hops = request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", "").split(",")
    # Each proxy adds the address that it saw. Anything before the last untrusted one may be forged.
    while is_trusted_proxy(client) and hops and _parsed(hops[-1]):
        client = hops.pop()
    address = _parsed(client)
    return str(ip_network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address)
