"""Requests to a real server. The library's own five seconds are too few on a busy machine."""

from functools import partial

import httpx2

PATIENCE = 120

get = partial(httpx2.get, timeout=PATIENCE)
post = partial(httpx2.post, timeout=PATIENCE)


class Client(httpx2.Client):
    def __init__(self, **options):
        super().__init__(timeout=PATIENCE, **options)
