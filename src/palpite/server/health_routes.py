from fastapi import APIRouter

from palpite.features.account import housekeeping
from palpite.web.dependencies import TheServices

router = APIRouter()


@router.get("/health")
def health(services: TheServices) -> dict[str, str]:
    """200 while the database can take a move. Otherwise 503, with the cause."""
    housekeeping.check_health(services)
    return {"status": "ok"}
