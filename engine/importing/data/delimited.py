"""Whether a text is a table, and what separates its cells."""

import re
from contextlib import suppress

import numpy as np

from ...base.messages import InputError, quoted, say
from ..choices import Choices, Unclear
from . import grid, prose, traits
from .account import Account
from .lines import body_of, opening_lines, sniffed_delimiter
from .sheet import find_table

_DECIMAL_OR_PAIR = re.compile(r"\s*[-+−]?\d+(,\d+)?\s*")


def is_table(account: Account, text: str) -> bool:
    """Plain text is one if its lines are alike, and it has a header or is a tall block with numbers."""
    lines = opening_lines(text)
    with suppress(InputError):
        opening = grid.from_text("\n".join(lines), delimiter_of(account, text))
        sheet, needs = find_table(opening, account.needs, Choices(header=account.choices.header or "no")), account.needs
        with suppress(Unclear):
            sheet = find_table(opening, needs, Choices(header=account.choices.header))
        widths = set(opening.widths[sheet.rows].tolist())
        numeric = any(traits.holds_numbers(sheet, column) for column in range(min(len(sheet.names), 100)))
        if len(widths) > 1 or not (numeric or needs.symbols or opening.delimiter == "\t"):
            return False
        if sheet.has_header and needs.symbols:  # a first line such as ACGT is a sequence
            return not all(needs.is_value(item) for item in needs.symbols.split_text(lines[0]))
        unbroken = widths == {1} and account.target is None and prose.likely_layout(text) == "characters"
        tall = numeric and len(sheet.rows) > max(2, *widths) and not needs.symbols and not unbroken
        return sheet.has_header or tall or (opening.delimiter == "\t" and len(sheet.rows) > 1)
    return False


def delimiter_of(account: Account, text: str) -> str:
    """Lines such as 1,5 are one number or two, which no sniffer can tell."""
    delimiter, lines = sniffed_delimiter(text), opening_lines(text)
    body, width = [line for line in lines if _DECIMAL_OR_PAIR.fullmatch(line)], len(account.needs.names)
    others = [line for line in body_of(lines) if line not in body and not account.needs.is_gap(line.strip(' "'))]
    if delimiter != "," or not body or others:
        return delimiter
    if account.choices.decimal:
        return "" if account.choices.decimal == "comma" else ","
    above = lines[: lines.index(body[0])]
    if width == 2 or account.needs.symbols or (above and "," in above[-1]):
        return ","
    if above or not all("," in line for line in body):
        return ""
    if len(body) > 2 and set(np.diff([int(line.replace("−", "-").split(",")[0]) for line in body])) == {1}:
        return ","
    cause = say("{text} could be one number or two.", text=quoted(body[0].strip()))
    raise Unclear(cause, "decimal", {"comma": say("One number"), "point": say("Two columns")})


def has_numbered_header(text: str) -> bool:
    """Such as id,t1,t2,t3, over rows that are each a sequence."""
    found = re.search(r"""[,;\t]"?([^\W\d]*[ _.]?)(\d+)"?[,;\t]"?\1(\d+)"?\s*$""", opening_lines(text)[0][-200:])
    return bool(found and found[1] and int(found[3]) == int(found[2]) + 1)
