"""What Cesar's instructions do, written once.

Everything here is a plain function of integers over `memory`, a bytearray, and `state`, a flat
sequence of integers, so that `palpite.cesar.compiled` can give it to Numba as it is. Keep objects,
containers and exceptions out of it, and join bytes as `high * 256 + low`: Numba mistypes a shifted
byte. `bus.store` makes every write, and `cpu.run` is the only loop.
"""
