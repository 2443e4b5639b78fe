"""`elboroom export`: the Export menu without the window."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from ...engine.base import writing
from ...engine.base.fields import Field
from ...engine.catalogue import FAMILIES, family_of
from ...engine.exporting import arrays, python, tables
from . import flags


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="elboroom export", description="Write a table, arrays or Python code.")
    parser.add_argument("file", metavar="FILE")
    offered = dict.fromkeys(key for family in FAMILIES.values() for key in family.exchange.tables)
    parser.add_argument("what", choices=[*offered, "npz", *python.libraries()])
    parser.add_argument("--output", metavar="OUT", type=Path, required=True)
    flags.add_data(parser)
    options = parser.parse_args(arguments)
    flags.require_safe_output(options)
    document = flags.load(options)
    if options.what == "npz":
        arrays.save_arrays(document, options.output)
    elif options.what in python.libraries():
        writing.write_text(options.output, [python.as_python(document, options.what)])
    else:
        exports = family_of(document).exchange.tables
        tables.save_columns(exports[Field(options.what).choice(exports)].columns(document), options.output)
    return 0
