"""Reading Palpite's pages and files, in English, into plain values."""

import csv
import io
import re
from decimal import Decimal
from html import unescape
from typing import NamedTuple


def find(pattern, text):
    found = re.search(pattern, text, re.S)
    return found and unescape(found[1])


def number(text):
    """None for a dash or an empty cell."""
    return Decimal(text.replace(",", ".")) if text and text[0].isdigit() else None


def table(response, delimiter):
    text = response.content.decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=delimiter))


class Card(NamedTuple):
    full_name: str
    name: str
    pupil: str
    status: str
    outcomes: dict[str, int]


def board(page):
    """Each seat's card, by its id."""
    return {
        find('data-seat="(.*?)"', card): Card(
            find('title="(.*?)"', card),
            find('data-name="(.*?)"', card),
            find('data-pupil="(.*?)"', card),
            find(r"<span>\s*(.*?)\s*</span>", card),
            {key: int(n) for key, n in re.findall(r'"outcome (\w+)".*?>.(\d+)<', card)},
        )
        for card in re.findall(r'<button id="seat-.*?</button>', page, re.S)
    }


def missing_from_board(page):
    return re.findall(r'class="student missing" title="(.*?)"', page)


def claims(page):
    return re.findall(r'id="approve-(?!all")(.*?)"', page)


class Line(NamedTuple):
    outcome: str
    answer: str | None


def report(page):
    """Each student's name, grade, and lines by round and word."""
    section = find(r"<h2>Students</h2>(.*?)</section>", page)
    students = []
    for student in section.split('<p class="split">')[1:]:
        lines = {}
        for played in student.split('<ul class="played">')[1:]:
            round = int(find(r">round (\d+):", played) or 1)
            for outcome, word, rest in re.findall(
                r'<li class="outcome (\w+)"><b.*?>(.*?)</b>(.*?)</li>', played, re.S
            ):
                lines[round, word] = Line(
                    outcome.replace("playing", "unfinished"), find(r"answered (\w+)", rest)
                )
        grade = number(find('class="grade">(.*?)<', student))
        students.append((find('<b translate="no">(.*?)<', student), grade, lines))
    return students


def marking_buttons(page, action):
    """The places and answers that the report offers to `accept` or to `reject`."""
    return {
        (int(word[0]), typed.upper())
        for word in page.split('<li data-place="')[1:]
        for typed in re.findall(rf'"{action}": ?"(.*?)"', word)
    }


def class_page(page):
    """The rooms' codes, and each student's average and grades by name."""
    head, body = find(r'<table class="rows grades(.*?)</table>', page).split("<tbody")
    codes = re.findall(r'href="/sala/(\w+)/relatorio"', head)
    students = {}
    for row in body.split("<tr>")[1:]:
        cells = [number(cell) for cell in re.findall(r"<td>(?:<b>)?(.*?)<", row)]
        grades = dict(zip(codes, cells[-len(codes) :], strict=False))
        students[find(r'<th scope="row">(.*?) <', row)] = (cells[0], grades)
    return students


class Question(NamedTuple):
    seat: str
    round: int
    number: int
    text: str


def seat_shown(page):
    return find(r'id="student"[^>]* data-seat="(.*?)"', page)


def question(page):
    form = re.search(r'data-round="(\d+)" data-number="(\d+)"', page)
    text = find(r'class="question".*?>(.*?)<', page)
    return form and Question(seat_shown(page), int(form[1]), int(form[2]), text)


def own_grade(page):
    return number(find(r"Your grade <b>(.*?)<", page))
