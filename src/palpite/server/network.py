"""The addresses at which other devices may reach this machine."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

# Adapters of VPNs, containers and virtual machines, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|tun|tap|utun|wg|zt|ppp|ipsec|bridge)"
    r"|vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|wintun|hamachi|anyconnect",
    re.IGNORECASE,
)


def lan_addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """The likeliest first: a real network before a virtual one, a private before a public one."""
    ranked = []
    for adapter in ifaddr.get_adapters() if adapters is None else adapters:
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                virtual = bool(_VIRTUAL.search(adapter.nice_name))
                ranked.append(((virtual, not address.is_private), str(address)))
    return [address for _rank, address in sorted(ranked, key=lambda pair: pair[0])]
