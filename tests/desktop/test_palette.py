import re
from importlib import resources

from palpite.desktop import palette


def test_the_palette_is_the_browsers_dark_theme():
    css = resources.files("palpite.web").joinpath("static/css/palette.css").read_text("utf-8")
    defaults = css.partition("}")[0]  # Later rules change some colours, for high contrast.
    dark = re.findall(r"--([\w-]+): var\(--light, #\w+\) var\(--dark, (#\w+)\)", defaults)
    ours = {name: colour for name, colour in vars(palette).items() if name.isupper()}
    assert ours == {name.upper().replace("-", "_"): colour for name, colour in dark}


def test_mixing_moves_each_channel_by_the_share():
    assert palette.mix("#0080ff", "#80807f", 0.25) == "#2080df"
