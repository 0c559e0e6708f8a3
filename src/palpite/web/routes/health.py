from fastapi import APIRouter

from palpite.web.visitor import TheTable

router = APIRouter()


@router.get("/health")
def health(table: TheTable) -> dict[str, str]:
    """Answers when the database does."""
    table.database.ping()
    return {"status": "ok"}
