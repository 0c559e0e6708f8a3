"""Word games for Brazilian players, teachers and computing students."""

from palpite.errors import PalpiteError
from palpite.jogo_da_forca import JogoDaForca

__all__ = ["JogoDaForca", "PalpiteError"]
