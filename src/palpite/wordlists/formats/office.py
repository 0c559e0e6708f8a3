"""Telling XLSX, DOCX, ODS and ODT apart."""

from palpite.errors import BadInput, PalpiteError
from palpite.i18n import _
from palpite.wordlists.formats import opendocument
from palpite.wordlists.formats.documents import Document, table_in_document
from palpite.wordlists.formats.grid import Grid
from palpite.wordlists.formats.safe_xml import Archive
from palpite.wordlists.formats.workbooks import table_in_workbook
from palpite.wordlists.model import not_a_list
from palpite.wordlists.table import Table


def read_office(data: bytes, separator: str | None) -> Table:
    try:
        content = _read(Archive(data))
    except (PalpiteError, ImportError):
        raise
    except Exception as error:  # The libraries raise every kind, and document none.
        message = _("The file is damaged or has a password. Save it again, with no password.")
        raise BadInput("bad_workbook", message) from error
    if isinstance(content, Document):
        return table_in_document(content, separator)
    return table_in_workbook(content, separator)


def _read(archive: Archive) -> Grid | Document:
    # A library is imported late, since it is slow to load and a browser has to fetch it.
    if "xl/workbook.xml" in archive:
        from palpite.wordlists.formats.xlsx import read_xlsx

        return read_xlsx(archive)
    if "word/document.xml" in archive:
        from palpite.wordlists.formats.docx import read_docx

        return Document(read_docx(archive))
    if "content.xml" in archive:
        content = opendocument.read_content(archive)
        if (sheets := content.find("*/body/spreadsheet")) is not None:
            return opendocument.read_ods(sheets)
        if (text := content.find("*/body/text")) is not None:
            return Document(opendocument.as_html(text))
    if "collection.anki2" in archive:
        message = _('This is an Anki package. In Anki, export it as "Notes in Plain Text".')
        raise BadInput("unsupported_format", message)
    raise not_a_list()
