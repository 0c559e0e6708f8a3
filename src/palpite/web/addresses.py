"""Addresses to hand to another device, how far they reach, and their QR codes."""

from ipaddress import ip_address
from typing import Literal
from urllib.parse import urljoin, urlsplit

import segno
from markupsafe import Markup
from starlette.requests import HTTPConnection

Reach = Literal["machine", "network", "internet"]

KEY_PAGE = "/chave"
_LOCAL_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")


def reach_of(host: str) -> Reach:
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost":
            return "machine"
        return "network" if "." not in host or host.endswith(_LOCAL_SUFFIXES) else "internet"
    if address.is_loopback:
        return "machine"
    return "internet" if address.is_global else "network"


def hosts(request: HTTPConnection) -> list[str]:
    """The host in use or, if that one means "this machine", its addresses on the network."""
    used = request.base_url.hostname or "localhost"
    return (reach_of(used) == "machine" and request.app.state.lan.addresses()) or [used]


def shareable(request: HTTPConnection, path: str, host: str | None = None) -> str:
    base, host = request.base_url, host or hosts(request)[0]
    if host != base.hostname:
        base = base.replace(hostname=host)
    return f"{base}{path.removeprefix('/')}"


def owners_link(address: str, key: str) -> str:
    """It links a browser to the computer's owner, and then goes on to `address`."""
    page = urlsplit(address).path
    query = "" if page == "/" else f"?next={page}"
    return urljoin(address, f"{KEY_PAGE}{query}#{key}")


def reach(request: HTTPConnection) -> Reach:
    return reach_of(hosts(request)[0])


def is_at_the_machine(request: HTTPConnection) -> bool:
    """A proxy's requests come from loopback too, but name another host or say who sent them."""
    proxied = {"forwarded", "x-forwarded-for"} & set(request.headers)
    ends = (request.client.host if request.client else "", request.base_url.hostname or "")
    return not proxied and all(reach_of(end) == "machine" for end in ends)


def qr_svg(text: str) -> Markup:
    """Always dark on light, which is what every camera reads."""
    svg = segno.make(text, micro=False).svg_inline(light="#fff", omitsize=True, svgclass="qr")
    return Markup(svg.replace("<svg", '<svg aria-hidden="true"', 1))
