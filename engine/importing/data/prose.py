"""Text that is not a table: characters or words with a sequence to a line, and FASTA records."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ...base.memory import require_memory
from ...base.messages import InputError, Message, say
from ...base.progress import pulse, spans
from ...catalogue import family_of
from ...data.sequences import MISSING, MOST_OBSERVATIONS, require_within_limit
from ...data.symbols import split_symbols
from ...data.table import Cells, DataTable, TableColumn
from ...model.document import Document
from .lines import count_lines, opening_lines
from .needs import Needs
from .numbers import NO_NUMBER, is_number
from .observations import for_numbers, holding, symbols_in, with_table

SPACE = "␣"
"""A name cannot be blank, so a space among characters is this symbol."""
LONGEST_WORD = 12
SAMPLED = 100_000
BYTES_PER_LINE = 500
UNKNOWN_BASES = frozenset("NRYKMSWBDHV")
_PUNCTUATION = '.!?:()[]“”‘’"。！？：'


def is_fasta(text: str) -> bool:
    return bool(re.match(r"\s*+(;[^\r\n]*+\s++)*+>", text[:10_000]))  # backtracking here would never end


def likely_layout(text: str) -> str:
    lines = [line.strip() for line in opening_lines(text)]
    words = [word for line in lines for word in split_symbols(line[:2000])]
    long = sum(map(len, words)) > LONGEST_WORD * len(words) or (
        len(words) == len(lines) and len(set(words)) == len(words)
    )
    return "characters" if long and not all(is_number(word) and len(word) <= 24 for word in words) else "words"


def with_items(document: Document | None, lines: Sequence[tuple[Message, Sequence[str]]]) -> Document:
    """Each line is its place, and its symbols."""
    ends = np.cumsum([len(items) for _, items in lines])
    require_within_limit(int(ends[-1]))
    words: dict[str, int] = {}
    positions = np.empty(ends[-1], np.int32)
    for (_, items), end in zip(lines, ends.tolist(), strict=True):
        for span in spans(len(items), 50_000):
            positions[end - len(items) :][span] = [words.setdefault(word, len(words)) for word in items[span]]

    def place(position: int) -> Message:
        line = int(np.searchsorted(ends, position, side="right"))
        within = position - int(ends[line]) + len(lines[line][1])
        return say("{line}, item {n}", line=lines[line][0], n=within + 1)

    document, codes = symbols_in(list(words), positions, document, place)
    return holding(document, [codes] if len(codes) == len(lines) else np.split(codes, ends[:-1]))


def _numbered(text: str) -> list[tuple[Message, str]]:
    require_memory(BYTES_PER_LINE * count_lines(text))
    lines = enumerate(text.splitlines(), 1)
    return [(say("Line {line}", line=str(number)), line.strip()) for number, line in lines if line.strip()]


def _require_short(text: str, split: Callable[[str], list[str]], needs: Needs) -> None:
    """Judged by its opening, since splitting all of a text that is far too long would take minutes."""
    if len(text) > MOST_OBSERVATIONS and needs.sequences:
        items = sum(len(split(line)) for line in text[:SAMPLED].splitlines()) / max(len(needs.names), 1)
        if items * len(text) / SAMPLED > 1.5 * MOST_OBSERVATIONS:
            raise InputError(say("The text holds more than the limit of {most} observations.", most=MOST_OBSERVATIONS))


def with_lines(document: Document | None, text: str, layout: str | None) -> Document:
    """A model splits text in its own way, unless a layout is asked for."""
    needs = Needs.of(document)
    by_character = layout == "characters" or (document is None and (layout or likely_layout(text)) == "characters")
    _require_short(text, list if by_character else needs.symbols.split_text if needs.symbols else split_symbols, needs)
    if by_character:
        lines = _numbered(text)
        if document and not needs.symbols:
            return family_of(document).with_data(document, [list("".join(line.split())) for _, line in lines])
        gap = SPACE if document is None or needs.code(SPACE) is not None else ""
        return with_items(document, [(place, gap.join(line.split())) for place, line in lines])
    words = [word for line in opening_lines(text) for word in split_symbols(line[:2000])]
    if document is None and all(is_number(word) or word.casefold() in NO_NUMBER for word in words):
        document = for_numbers([""])
    if document and not (needs.symbols and layout):
        return family_of(document).with_data(document, text)

    def bare(word: str) -> str:
        return word if document and needs.code(word) is not None else word.strip(_PUNCTUATION) or word

    split = []
    for place, line in _numbered(text):
        pulse()
        split.append(
            (place, [bare(word) for word in split_symbols(line.replace('"', " ") if document is None else line)])
        )
    return with_items(document, [line for line in split if line[1]] or split)


def with_records(document: Document | None, text: str) -> tuple[Document, list[Message]]:
    """FASTA. In DNA or RNA, N and the other codes for an uncertain base are missing, unless they are symbols."""
    needs = Needs.of(document)
    if document and not needs.symbols:
        raise InputError(say("A FASTA file holds symbols, and this model emits numbers."))
    require_memory(BYTES_PER_LINE * min(text.count(">"), count_lines(text)) + 4 * len(text))
    records: list[tuple[Message, str]] = []
    titles = []
    for record in re.split(r"[\r\n][ \t]*>", "\n" + text)[1:]:
        title, *lines = record.splitlines() or [""]
        letters = "".join("".join(line.split()) for line in lines if not line.startswith(";")).removesuffix("*")
        place = say("Record {n} ({name})", n=len(records) + 1, name=title.strip()[:30])
        if not letters:
            raise InputError(say("{place} is empty.", place=place))
        records.append((place, letters))
        titles.append([*title.split(maxsplit=1), "", ""])
    require_within_limit(sum(len(letters) for _, letters in records))
    used = set(needs.symbols.names) if needs.symbols else set().union(*(letters for _, letters in records))
    bases = {letter.upper() for letter in used} <= {*"ACGTU-.", *UNKNOWN_BASES}
    unknown = {*UNKNOWN_BASES, "-", "."} if bases else {"X", "-", "."}
    gaps = {
        ord(each): "?"
        for letter in unknown
        for each in (letter, letter.lower())
        if not document or needs.code(each) is None
    }
    records = [(place, (letters if document else letters.upper()).translate(gaps)) for place, letters in records]
    document = with_items(document, records)
    if len(records) > 1 == len(document.data):  # records of one letter each are still records
        document = replace(document, data=replace(document.data, offsets=np.arange(len(records) + 1)))
    names, descriptions = ([title[part] for title in titles] for part in (0, 1))
    columns = [TableColumn("record", "sequence", Cells.of(names))]
    if any(descriptions):
        columns.append(TableColumn("description", "carried", Cells.of(descriptions)))
    document = with_table(document, DataTable(tuple(columns), np.repeat(np.arange(len(names)), document.data.lengths)))
    return document, [say("Uncertain letters and gaps count as missing.")] * (MISSING in document.data.values)
