from fastapi import APIRouter

from palpite.play import housekeeping
from palpite.web.routes.dependencies import TheServices

router = APIRouter()


@router.get("/health")
def health(services: TheServices) -> dict[str, str]:
    """Answers when the database does."""
    housekeeping.check_health(services)
    return {"status": "ok"}
