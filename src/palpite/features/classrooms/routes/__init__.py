"""Classrooms: the teacher's and the students' routes and pages."""
