"""Reading result codes, and finding them in a chat. `result-code.js` writes them."""

import io
import re
import struct
import zipfile
import zlib
from base64 import b32decode
from collections.abc import Sequence
from dataclasses import dataclass

from palpite.decoding import decode
from palpite.errors import BadInput, TooLarge
from palpite.i18n import Language, _, speaking
from palpite.wordlists.limits import MAX_BYTES
from palpite.wordlists.table import excerpt
from palpite.words.letters import tidy_prose

MAX_CODE_LENGTH = 1000
MAX_CODES = 5000

_FORMAT = "1"
# A mail program may have broken it into lines, and quoted them.
_CODE = re.compile(rf"PALPITE(\d)-(?:([A-Z2-7\s>]{{1,{MAX_CODE_LENGTH}}})-X)?", re.IGNORECASE)
_HEAD = struct.Struct(">IBBIHBH")  # The fields of `Result` up to `max_grade`, and the word count.
_CHECKSUM_SIZE = 4
_WON, _ASKED, _RECALLED = 1, 2, 4  # The bits of a word's outcome, which takes half a byte.
_PROBLEMS_SHOWN = 100


@dataclass(frozen=True)
class Result:
    """One finished attempt."""

    homework: int
    attempt: int
    others_before: int  # Attempts that the same device had made under other names.
    finished: int  # In seconds since 1970, by the student's clock.
    seconds: int
    max_grade: int
    points: tuple[float, ...]  # For each word, from 0 to 1.
    name: str

    @property
    def grade(self) -> float:
        return self.grade_out_of(self.max_grade)

    def grade_out_of(self, highest: int) -> float:
        """As in `progress.js`: with one decimal, and a half goes up."""
        return int(10 * highest * sum(self.points) / len(self.points) + 0.5) / 10


@dataclass(frozen=True)
class FoundCode:
    code: str
    homework: int
    name: str


@dataclass(frozen=True)
class Chat:
    codes: list[FoundCode]  # Each once.
    problems: list[str]


def homework_id(words: Sequence[str]) -> int:
    """By its words alone, so that a corrected hint or another game is the same homework."""
    return zlib.adler32("\n".join(words).encode())


def read_code(code: str) -> Result | None:
    """None unless it is whole."""
    letters = code.removeprefix(f"PALPITE{_FORMAT}-").removesuffix("-X")
    try:
        data = b32decode(letters + "=" * (-len(letters) % 8))
        body, checksum = data[:-_CHECKSUM_SIZE], data[-_CHECKSUM_SIZE:]
        homework, attempt, others, finished, seconds, max_grade, count = _HEAD.unpack_from(body)
        name_start = _HEAD.size + (count + 1) // 2
        name = tidy_prose(body[name_start:].decode())
    except (ValueError, struct.error):
        return None
    if zlib.adler32(body) != int.from_bytes(checksum) or count == 0 or name_start > len(body):
        return None
    outcomes = [half for byte in body[_HEAD.size : name_start] for half in divmod(byte, 16)]
    points = tuple(_points(outcome) for outcome in outcomes[:count])
    return Result(homework, attempt, others, finished, seconds, max_grade, points, name)


def _points(outcome: int) -> float:
    won, recalled = bool(outcome & _WON), bool(outcome & _RECALLED)
    return (won + recalled) / 2 if outcome & _ASKED else float(won)


def read_chat(source: bytes | str, language: Language) -> Chat:
    """`source` is a paste, or a chat's export."""
    text = source if isinstance(source, str) else _text_in(source)
    codes: dict[Result, FoundCode] = {}
    problems: list[str] = []
    for found in _CODE.finditer(text):
        letters = re.sub(r"[\s>]", "", found[2] or "").upper()
        code = f"PALPITE{found[1]}-{letters}-X"
        if result := read_code(code):
            codes[result] = FoundCode(code, result.homework, result.name)
        elif len(problems) < _PROBLEMS_SHOWN:
            with speaking(language):
                problems.append(_problem(text, found))
    if len(codes) > MAX_CODES:
        raise too_many_codes()
    return Chat(list(codes.values()), problems)


def too_many_codes() -> TooLarge:
    return TooLarge("too_many_codes", _("A homework may have {limit} results.", limit=MAX_CODES))


def _problem(text: str, found: re.Match[str]) -> str:
    """The student's name is in the words just before their code."""
    before = text[max(found.start() - 200, 0) : found.start()].strip().splitlines() or [""]
    where = {"line": text.count("\n", 0, found.start()) + 1, "text": excerpt(before[-1])}
    if found[1] > _FORMAT:
        return str(_("Line {line}, after “{text}”: this code needs a newer Palpite.", **where))
    message = _(
        "Line {line}, after “{text}”: the code was cut or changed. Ask for it again.", **where
    )
    return str(message)


def _text_in(file: bytes) -> str:
    """WhatsApp exports a chat as a text file, which is often inside a ZIP."""
    if len(file) > MAX_BYTES:
        raise TooLarge(
            "chat_too_large", _("This is too large for a chat. Export it without media.")
        )
    if not zipfile.is_zipfile(io.BytesIO(file)):
        return decode(file)
    try:
        with zipfile.ZipFile(io.BytesIO(file)) as archive:
            texts = [each for each in archive.infolist() if each.filename.lower().endswith(".txt")]
            if texts and sum(each.file_size for each in texts) <= MAX_BYTES:
                return "\n".join(decode(archive.read(each)) for each in texts)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        pass  # Damaged, or it has a password.
    message = _("No chat could be read in this file. Export it without media, or paste its text.")
    raise BadInput("not_a_chat", message)
