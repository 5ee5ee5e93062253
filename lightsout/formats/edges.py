"""A graph as a list of edges, in the many ways that people and programs write one."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from .. import limits
from ..algebra.work import PAUSE, Work
from ..errors import PuzzleError, quote
from ..messages import Message, say
from .lines import without_fences
from .vertices import EdgeList, Item, numbered_steps

_NAME = r"\w[\w.]*+"
_LINK = "~"

_QUOTED = re.compile(r"""["'“‘]([\w. -]{1,80}+)["'”’]""")
_COMMENT = re.compile(r"(?:(?<!\S)[#%](?![0-9])|//).*")
_DIMACS = re.compile(r"^p (?:edge|col) ", re.MULTILINE)
_DIMACS_WORDS = re.compile(r"^(?:c\b.*|p \w++|e\b)", re.MULTILINE)
_DOT = re.compile(r"^ *+(?:strict )?graph(?: \w++)?(?= *+\{)", re.MULTILINE)
_DOT_STYLE = re.compile(r"(?:\b(?:node|edge|graph) *+)?\[[^][\n]*+\]|\b\w++ *+= *+[\w.]++")
_CODE = re.compile(
    r"^ *+(?:[a-z][\w ]*+=|edges? *+:)|(?<![\w.])[a-z][\w.]*+(?=[(\[][(\[{])"
    r"|(?<=\w )\{(?:weight:[^{}]*+)?\}",
    re.MULTILINE | re.IGNORECASE,
)
_NEIGHBORS = re.compile(r": *+[\[({]([^][(){}:]*+)[\])}]")
_PAIR = re.compile(rf"[\[({{](\s*+)({_NAME})(?: *+,| )(\s*+)({_NAME}) *+,?(\s*+)[\])}}]")
_LINKS = re.compile(r"(?<! ) *+(?:<-+>|-{1,3}+|[–—−↔]) *+")
_ARROW = re.compile(r"(?<![<-])-++>|<-++(?!>)|→")
_CHAIN = re.compile(rf"{_NAME}(?:{_LINK}{_NAME})*+")
_SHEET_ROW = re.compile(rf"^[ ;]*+({_NAME}) *+; *+({_NAME})[ ;]*+$", re.MULTILINE)
_TITLE = re.compile(r"[ ,;]*+(?:[^\W\d](?![^,]*+, *+\d++[ ,;]*+$).*)?")
_END = "(?:source|src|from|node1|vertex1|target|dst|to|node2|vertex2)"
_COLUMNS = re.compile(rf"[ ,;]*+{_END}[ ,;]++{_END}[ ,;]*+", re.IGNORECASE)
_HEADER = re.compile(rf"{_COLUMNS.pattern}|[ ,;]*+(?:[a-z][a-z ]{{2,}}+:)?[ ,;]*+", re.IGNORECASE)
_MOST_TITLES = 20


def edge_list_steps(text: str) -> Work[tuple[EdgeList, list[Message]]]:
    lines = _plain(text).split("\n")
    yield PAUSE
    start = _after_titles(lines)
    items = yield from _items_steps(lines, start)
    graph, numbering = yield from numbered_steps(items)
    titles = [number for number, line in enumerate(lines[:start], 1) if line.strip(" ,;")]
    notes = [say("Skipped line {line} as a title.", line=number) for number in titles]
    if _has_break(text):
        notes.append(say("Read the edges before and after the break as one graph."))
    return graph, [*notes, *numbering]


def _has_break(text: str) -> bool:
    """Whether blank lines part groups of lines, or a list of pairs ends and another starts."""
    groups = re.split(r"\n[ \t]*+\n", text.strip())
    return sum("\n" in group.strip() for group in groups) > 1 or text.count("]]") > 1


def _plain(text: str) -> str:
    """Each line keeps its place, with only names, separators and `_LINK` left of an edge."""
    text = without_fences(text).replace("\t", " ").replace(_LINK, "-")
    text = _COMMENT.sub("", _QUOTED.sub(lambda name: re.sub("[ -]", "_", name[1].strip()), text))
    if _ARROW.search(text):
        raise PuzzleError(say("An arrow goes one way, but an edge goes both. Write a -- b."))
    if _DIMACS.search(text):
        text = _DIMACS_WORDS.sub("", text)
    if _DOT.search(text):
        text = _DOT_STYLE.sub("", _DOT.sub("", text))
    elif not _LINKS.search(text):
        text = _SHEET_ROW.sub(r"\1,\2", text)
    text = _NEIGHBORS.sub(r": \1;", _CODE.sub("", text))
    text = _PAIR.sub(rf"\1\2{_LINK}\4;\3\5", _LINKS.sub(_LINK, text))
    return re.sub(r"[][(){}]", ";", text)


def _after_titles(lines: list[str]) -> int:
    """Words above numbered vertices are titles. Above named ones, only a known heading is."""
    for is_title in (_TITLE, _HEADER):
        head = [*takewhile(is_title.fullmatch, lines[:_MOST_TITLES])]
        rest = "".join(lines[len(head) :])
        if is_title is _HEADER or (rest.strip() and not re.search(r"[^\W\d]", rest)):
            break
    for number, line in enumerate(lines[len(head) : _MOST_TITLES], len(head) + 1):
        if _COLUMNS.fullmatch(line):
            raise PuzzleError(
                say(
                    "Line {line} could head the columns, or be an edge. "
                    "Delete the lines above a heading, or write an edge as a -- b.",
                    line=number,
                )
            )
    return len(head)


def _items_steps(lines: list[str], start: int) -> Work[list[Item]]:
    items = []
    for number, line in enumerate(lines[start:], start + 1):
        for item in _iter_items(number, line) if line else ():
            items.append(item)
            if len(items) > limits.MAX_WIRES:
                raise PuzzleError(
                    say("The list has more than {limit, number} edges.", limit=limits.MAX_WIRES)
                )
            if len(items) % 100 == 0:
                yield PAUSE
    return items


def _iter_items(number: int, line: str) -> Iterator[Item]:
    for part in filter(None, (piece.strip(" ,") for piece in line.split(";"))):
        if ":" in part:
            groups = _neighbors(number, part)
        elif _LINK in part:
            groups = _chains(number, part)
        elif len(words := _words(number, part, part)) <= 2:
            yield Item(number, words, is_bare=True)
            continue
        else:
            groups = _pairs(number, part)
        yield from (Item(number, names) for names in groups)


def _neighbors(number: int, part: str) -> list[list[str]]:
    """A vertex and those it is joined to, as in `1: 2 3`."""
    own, others = (_words(number, part, side) for side in part.split(":", 1))
    if len(own) != 1 or _LINK in part:
        raise _not_an_edge(number, part)
    return [own, *([*own, other] for other in others)]


def _chains(number: int, part: str) -> list[list[str]]:
    """Edges such as `1-2-3 4-5`. A lone vertex among them needs commas around it."""
    runs = [piece.split() for piece in part.split(",")]
    if any(len(run) > 1 and _LINK not in word for run in runs for word in run):
        raise _not_an_edge(number, part)
    chains = [word.split(_LINK) for word in _words(number, part, part)]
    return [names for chain in chains for names in [*map(list, pairwise(chain))] or [chain]]


def _words(number: int, part: str, text: str) -> list[str]:
    words = text.replace(",", " ").split()
    if not all(map(_CHAIN.fullmatch, words)):
        raise _not_an_edge(number, part)
    return words


def _pairs(number: int, part: str) -> list[list[str]]:
    """Of commas and spaces, one may part the edges and the other their ends."""
    for between, within in ((",", None), (None, ",")):
        pairs = [item.split(within) for item in part.split(between)]
        if all(len(pair) == 2 and all(pair) for pair in pairs):
            return pairs
    raise _not_an_edge(number, part)


def _not_an_edge(number: int, part: str) -> PuzzleError:
    return PuzzleError(
        say(
            "Line {line} has {text}, which is not an edge. "
            "Write two vertices a line, as in 1 2, with no weight.",
            line=number,
            text=quote(part.replace(_LINK, "-")),
        )
    )
