"""A file's bytes as the texts of one or more puzzles."""

import codecs
import re
from typing import BinaryIO

from .. import limits
from ..errors import PuzzleError
from .json_in import parse_json
from .reader import check_length


def read_file(stream: BinaryIO) -> str | list[tuple[int, str]]:
    """The text, or its numbered lines if it is JSON Lines, where the size limit is per line."""
    head = stream.read(limits.MAX_TEXT_BYTES + 1)
    text = _decode(head)
    if _is_json_lines(text):
        return _lines(_decode(head + stream.read()))
    check_length(head)
    return text


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _is_json_lines(text: str) -> bool:
    """Several lines, of which one of the first few is a whole object by itself."""
    lines = _lines(text)[:100]
    return len(lines) > 1 and any(_is_object(line) for _, line in lines)


def _lines(text: str) -> list[tuple[int, str]]:
    lines = enumerate(re.split(r"\r\n?|\n", text), 1)
    return [(number, line) for number, line in lines if line.strip() and line[:3] != "```"]


def _is_object(line: str) -> bool:
    try:
        return line.startswith("{") and isinstance(parse_json(line), dict)
    except PuzzleError:
        return False
