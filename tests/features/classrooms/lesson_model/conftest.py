import pytest

# So that a failure in them shows both sides, as one in a test does.
pytest.register_assert_rewrite(
    *(f"tests.features.classrooms.lesson_model.{m}" for m in ("checks", "lesson", "teacher"))
)
