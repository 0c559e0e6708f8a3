"""Classrooms: a teacher's list, played by students who have no accounts."""
