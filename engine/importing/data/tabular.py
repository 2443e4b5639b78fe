"""A sheet as a document's data, with its table."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.arrays import Ints
from ...base.messages import InputError, counted, joined, listed, quoted, say
from ...catalogue import family_of
from ...data.columns import missing
from ...data.known_states import with_known_states
from ...data.sequences import Sequences
from ...data.table import DataTable, TableColumn
from ...model.document import Document
from ..choices import Unclear
from . import cells, images, observations, prose, traits
from .account import Account
from .grid import Grid
from .needs import Needs
from .roles import Casting, find_columns
from .sheet import Sheet, find_table, require_rectangle


def from_grid(account: Account, grid: Grid) -> Document:
    sheet = find_table(grid, account.needs, account.choices)
    account.notes += sheet.notes
    return from_sheet(account, sheet)


def from_sheet(account: Account, sheet: Sheet) -> Document:
    choices = account.choices
    account.layout, account.sheet = "table", sheet
    if choices.layout in ("words", "characters") or _has_a_sequence_to_a_row(account, sheet):
        account.layout = choices.layout or "words"
        return _from_rows(account, sheet)
    require_rectangle(sheet)
    if sheet.blank is not None:
        account.blank_rows = len(sheet.blank)
        account.sheet = sheet = sheet.with_blank_rows(choices.blank_rows or "skip")
    (casting := Casting(account, sheet)).cast()
    if sheet.blank is not None and choices.blank_rows in (None, "skip"):
        _skip_blank_rows(account, sheet, sheet.blank, casting.keys)
    document, values = _observed_in(account, sheet, account.roles["observed"])
    unseen = missing(values).reshape(len(values), -1).all(axis=0)
    if empty := [sheet.title(column) for column in np.array(account.roles["observed"])[unseen]]:
        account.notes.append(say("Every value of {names} is missing.", names=listed(map(quoted, empty))))
    order = np.argsort(casting.keys, kind="stable")
    offsets = np.append(0, np.cumsum(np.bincount(casting.keys)))
    whole = family_of(document).with_data(document, [values[order]] if account.needs.sequences else values)
    if isinstance(whole.data, Sequences):
        whole = replace(whole, data=replace(whole.data, offsets=offsets))
    return _keeping(account, sheet, whole, order)


def _skip_blank_rows(account: Account, sheet: Sheet, blank: Ints, keys: Ints) -> None:
    """A step that was missed would still have its time, number or name, so beside those a blank row is only spacing."""
    double_spaced = (np.diff(sheet.rows) > 1).all() and len(sheet.rows) > 2 and not sheet.grid.widths[blank].any()
    between_sequences = keys.any() and np.diff(keys, prepend=-1)[np.searchsorted(sheet.rows, blank)].all()
    unobserved = (column for column in range(len(sheet.names)) if account.role_of(column) in ("time", "carried"))
    numbered = account.roles["time"] or any(traits.counts_rows(sheet, column) for column in unobserved)
    named = any((sheet.column(column) != "").all() for column in account.roles.get("sequence", ()))
    if account.in_order and not (account.choices.blank_rows or numbered or named or double_spaced or between_sequences):
        cause = counted(len(blank), say("1 row is blank."), say("{n} rows are blank."))
        where = say("Row {row} could be a missing step, the end of a sequence, or nothing.", row=str(blank[0] + 1))
        answers = {"missing": say("Missing steps"), "split": say("Ends of sequences"), "skip": say("Nothing")}
        raise Unclear(joined(cause, where), "blank_rows", answers)
    account.notes.append(counted(len(blank), say("1 blank row is skipped."), say("{n} blank rows are skipped.")))


def _observed_in(account: Account, sheet: Sheet, chosen: Sequence[int]) -> tuple[Document, NDArray[Any]]:
    """The target, or a document without states that suits the columns, and their values."""
    target, needs, choices = account.target, account.needs, account.choices
    if not chosen or (target and len(chosen) != len(needs.names)):
        wanted = counted(len(needs.names), say("1 column"), say("{n} columns")) if target else say("a column")
        raise InputError(say("The model takes {wanted} of values, and {n} are chosen.", wanted=wanted, n=len(chosen)))
    if needs.symbols or (target is None and len(chosen) == 1 and not traits.holds_numbers(sheet, chosen[0])):
        words, positions = cells.indexed(sheet.column(chosen[0]))
        return observations.symbols_in(words, positions, target, lambda at: sheet.place(at, chosen[0]), choices.missing)
    names = [sheet.names[column] for column in chosen]
    document = observations.named_after(target, names) if target else observations.for_numbers(names)
    together = images.could_be_pixels(account, len(chosen))
    values = images.on_or_off(account, cells.numbers_in(sheet, chosen, choices, together=together))
    observations.require_support(values, needs, lambda row, index: sheet.place(row, chosen[index]))
    return document, values


def _keeping(account: Account, sheet: Sheet, document: Document, rows: Ints, without: Collection[int] = ()) -> Document:
    """With the sheet as its table, unless that would say nothing that the values do not."""
    feeds = {} if without else dict(zip(account.roles["observed"], Needs.of(document).names, strict=True))
    columns = []
    for index, name in enumerate(sheet.names):
        if index in feeds:
            columns.append(TableColumn(name, "observed", feeds=feeds[index]))
        elif index not in without:
            kept = cells.packed(sheet.column(index))
            if name or len(kept.packed) > len(sheet.rows):  # a comma at the end of each line makes no column
                columns.append(TableColumn(name, account.role_of(index), kept))
    if not any(column.name or column.role != "observed" for column in columns):
        return document
    document = observations.true_to_table(observations.with_table(document, DataTable(tuple(columns), rows)))
    if account.roles.get("label") and account.target:
        return replace(document, data=with_known_states(document.data, document.model.names))
    return document


def _has_a_sequence_to_a_row(account: Account, sheet: Sheet) -> bool:
    choices, needs = account.choices, account.needs
    if choices.layout or choices.names_columns or sheet.has_header:
        return False
    wide = len(needs.names) == 1 and sum(map(bool, sheet.sample[0])) > 1
    return wide and (bool(needs.symbols) or len(sheet.rows) == 1) and traits.is_all_values(sheet, needs)


def _steps_across(account: Account, sheet: Sheet) -> list[int]:
    """The columns that hold the steps of each row's sequence. Under a header, one of the others names it."""
    chosen, every = account.choices.columns, range(len(sheet.names))
    if chosen:
        steps = [index for wanted in chosen for index in find_columns(sheet, wanted)]
    elif sheet.has_header and account.layout == "words":
        stems = [name.rstrip("0123456789") for name in sheet.names]
        series = [column for column in every if stems[column] == stems[-1] and sheet.names[column]]
        steps = series if len(series) > 1 else [each for each in every if not traits.is_row_names(sheet, each)]
    else:
        steps = list(every)
    others = sorted({*every} - {*steps})
    naming = [column for column in others if sheet.column(column).n_unique() == len(sheet.rows)]
    account.roles = {"observed": steps, "sequence": naming[:1]}
    account.sheet = sheet if sheet.has_header else None
    return steps


def _from_rows(account: Account, sheet: Sheet) -> Document:
    target, needs, steps = account.target, account.needs, _steps_across(account, sheet)
    block = sheet.grid.block(sheet.rows, steps)
    words, positions = cells.indexed(block)
    positions = positions.reshape(len(sheet.rows), -1)
    if account.layout == "characters":
        return prose.with_lines(target, "\n".join(map("".join, np.array(words, object)[positions])), "characters")
    filled = np.array([word != "" for word in words])[positions]
    lengths = np.where(filled.any(axis=1), len(steps) - filled[:, ::-1].argmax(axis=1), 1)
    values: NDArray[Any]
    if needs.symbols or (target is None and not all(traits.holds_numbers(sheet, each) for each in steps[:3])):
        target, values = observations.symbols_in(
            words,
            positions.ravel(),
            target,
            lambda at: sheet.place(at // len(steps), steps[at % len(steps)]),
            account.choices.missing,
        )
        parts = [row[:length] for row, length in zip(values.reshape(positions.shape), lengths, strict=True)]
    else:
        target, width = target or observations.for_numbers([""]), max(len(needs.names), 1)
        values = cells.numbers_in(sheet, steps, account.choices, together=True)
        if (uneven := lengths % width > 0).any():
            row = str(sheet.rows[uneven.argmax()] + 1)
            raise InputError(say("Row {row} does not divide into observations of {n}.", row=row, n=width))
        parts = [row[:length].reshape(-1, width) for row, length in zip(values, lengths, strict=True)]
    document = observations.holding(target, parts)
    rows = np.repeat(np.arange(len(parts)), list(map(len, parts)))
    return _keeping(account, sheet, document, rows, set(steps))
