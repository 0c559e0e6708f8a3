from fastapi import APIRouter

from palpite.web.middleware.visitor import TheServices

router = APIRouter()


@router.get("/health")
def health(services: TheServices) -> dict[str, str]:
    """Answers when the database does."""
    services.database.ping()
    return {"status": "ok"}
