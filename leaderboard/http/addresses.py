"""Where a request comes from, as far as can be believed."""

from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest

UNKNOWN_ADDRESS = "0.0.0.0"


def client_address(request: HttpRequest) -> str:
    """The client's IPv4 address, or the first address of its IPv6 /64, which is one household."""
    return _household(_forwarded_address(request) or _parse(request.META.get("REMOTE_ADDR", "")))


def address_of_peer(host: str) -> str:
    """The same of whoever opened a connection, which may be a proxy."""
    return _household(_parse(host))


def _household(address: IPv4Address | IPv6Address | None) -> str:
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or IPv6Network((int(address), 64), strict=False)[0]
    return str(address or UNKNOWN_ADDRESS)


def _forwarded_address(request: HttpRequest) -> IPv4Address | IPv6Address | None:
    """Each proxy appends whom it heard from. What stands before our proxies' entries is hearsay."""
    proxies = settings.HARU_TRUSTED_PROXIES
    hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    return _parse(hops[-proxies]) if 0 < proxies <= len(hops) else None


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    host = text.strip()
    # Some proxies add the port: `[2001:db8::1]:4711`, `192.0.2.1:4711`.
    if host.startswith("["):
        host = host[1:].partition("]")[0]
    elif host.count(":") == 1:
        host = host.partition(":")[0]
    try:
        return ip_address(host)
    except ValueError:
        return None
