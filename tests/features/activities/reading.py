"""What an activity's code holds, read with nothing of Palpite's."""

import io
import json
import re
import zipfile
import zlib
from base64 import urlsafe_b64decode
from collections import namedtuple

Content = namedtuple(
    "Content",
    "title language kind recall max_grade show_hints picture words hints hint_language study",
)
_CODE = re.compile(r"\b1(eN[\w-]+)x")  # "eN" is how zlib starts, in base 64.


def code_in(text):
    return _CODE.search(text)[0]


def read_code(text):
    """`text` is a code, or an address or a page with one code in it."""
    [packed] = set(_CODE.findall(text))
    return Content(*json.loads(zlib.decompress(urlsafe_b64decode(packed + "=="))))


def read_package(data):
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        return read_code(package.read("index.html").decode())
