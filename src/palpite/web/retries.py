"""Carrying a request out once, however often it is sent and whichever process gets it."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import timedelta

from anyio import to_thread

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.web.queries import replies
from palpite.web.queries.replies import Reply
from palpite.web.services import Services

KEPT_FOR = timedelta(hours=24)
GIVEN_UP_AFTER = timedelta(seconds=60)  # Longer than any request takes, unless its process died.
_POLL_SECONDS = 0.1


async def once(
    services: Services,
    device_id: str,
    request_id: str,
    request_digest: str,
    carry_out: Callable[[], Awaitable[str]],
) -> str:
    """What `carry_out` gave the first time. If it raises, nothing is kept and a retry runs it."""
    while earlier := await to_thread.run_sync(
        _claim, services, device_id, request_id, request_digest
    ):
        if earlier.request_digest != request_digest:
            message = _("This Idempotency-Key was already used for another request.")
            raise BadInput("key_reused", message)
        if earlier.content is not None:
            return earlier.content
        await asyncio.sleep(_POLL_SECONDS)
    try:
        content = await carry_out()
    except Exception:
        await to_thread.run_sync(replies.delete, services.database, request_id)
        raise
    expires_at = services.clock() + KEPT_FOR
    await to_thread.run_sync(replies.fill, services.database, request_id, content, expires_at)
    return content


def _claim(
    services: Services, device_id: str, request_id: str, request_digest: str
) -> Reply | None:
    new = Reply(
        id=request_id,
        player_id=services.player_of(device_id),
        request_digest=request_digest,
        expires_at=services.clock() + GIVEN_UP_AFTER,
    )
    return replies.claim(services.database, new, services.clock())
