from ifaddr import IP, Adapter

from palpite.web.network import lan_addresses


def test_a_real_network_comes_before_a_vpn_or_a_virtual_one():
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
        "tun0": "10.8.0.2",
        "Ethernet": "169.254.3.4",
        "eth1": ("fe80::1", 0, 0),
        "Intel(R) Wi-Fi 6": "192.168.0.15",
    }
    found = lan_addresses(Adapter(name, name, [IP(ip, 24, name)]) for name, ip in adapters.items())
    assert found == ["192.168.0.15", "172.17.0.1", "172.20.0.1", "10.8.0.2"]
