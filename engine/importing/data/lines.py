"""What the opening lines of a text say about the whole of it."""

import re

from ...base.messages import InputError, say

MOST_ROWS = 20_000_000
COMMENT = r"^#(\s|#|$|[^\W\d_][a-z])"
"""Unlike #N/A and #DIV/0!."""
_NUMBER = r"[-+−]?[\d.,]*\d([eE][-+]?\d+)?"


def opening_lines(text: str) -> list[str]:
    """Enough to judge the file by. Of a block of comments, only the last can be a header."""
    lines = text[:200_000].splitlines()
    whole = lines[:-1] if len(text) > 200_000 and len(lines) > 1 else lines
    filled = [line for line in whole if line.strip()]
    comments = next((index for index, line in enumerate(filled) if not re.match(COMMENT, line)), 0)
    return filled[max(comments - 1, 0) :][:80]


def body_of(lines: list[str]) -> list[str]:
    """Without those that may be titles, a header or a footer."""
    return lines[(len(lines) + 2) // 4 : -2 if len(lines) > 11 else None]


def sniffed_delimiter(text: str) -> str:
    """A space stands for any run of them."""
    import clevercsv

    body = body_of(opening_lines(text))
    sample = "\n".join(line[:2000].replace("\0", "") for line in body) + "\n"
    dialect = clevercsv.Sniffer().sniff(sample, delimiters=[",", ";", "\t", "|", "，"])
    delimiter, words = (dialect and dialect.delimiter) or "", [re.findall(r'"[^"]*"|\S+', line) for line in body]
    numbers = [bool(re.fullmatch(_NUMBER, word)) for line in words for word in line]
    aligned = len(set(map(len, words))) == 1 and len(words[0]) > 1 and delimiter != "\t"
    return " " if aligned and (all(numbers) or (any(numbers) and not delimiter)) else delimiter


def count_lines(text: str) -> int:
    return require_lines(text.count("\n") or text.count("\r"))


def require_lines(rows: int) -> int:
    if rows > MOST_ROWS:
        raise InputError(say("The file has more than the limit of {most} lines.", most=MOST_ROWS))
    return rows
