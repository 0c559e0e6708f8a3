"""Forca in a window. It plays through the public members of `JogoDaForca` alone."""
