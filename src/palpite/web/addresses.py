"""Addresses to hand to another device."""

from ipaddress import ip_address

from starlette.datastructures import URL
from starlette.requests import HTTPConnection

from palpite.web import network


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def shareable(request: HTTPConnection, path: str) -> str:
    """`path` at the address in use, or at the network's if that one means "this machine"."""
    base = request.base_url
    if is_loopback(base.hostname) and request.app.state.settings.lan:
        base = base.replace(hostname=next(iter(network.lan_addresses()), base.hostname))
    return f"{base}{path.removeprefix('/')}"


def reaches_others(request: HTTPConnection) -> bool:
    """Whether another device could open a `shareable` address."""
    return not is_loopback(URL(shareable(request, "/")).hostname)
