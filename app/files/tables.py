"""Finds the table in a text, and writes tables as CSV."""

import csv
import io
import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

import numpy as np

from app.core.blob import Blob
from app.core.problem import Problem
from app.core.progress import checkpoint
from app.core.scene import Value
from app.files.cells import Decimal, is_missing, is_number, numbers_in, style_of

SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".data", ".tab", ".arff")
MOST_ROWS = 10_000_000
MOST_LEVELS = 100
_HEAD, _CHUNK, _PIECE = 200, 5000, 1 << 19
_UNIT = re.compile(r"|[(\[].*[)\]]|[kcmµn]?[mgsl]|min|%|°.|c|d|continuous|discrete|string|class|meta")
_TOTALS = re.compile(r'[\r\n]"?(grand total|totals?|sum|합계|총계)\b[^\r\n]*\s*\Z', re.IGNORECASE)
_ROW_NAMES = "Row name"


class Column(Value, frozen=True):
    """A `category` holds the index of a level. `text` has too many different values to be of use, and holds nothing."""

    name: str
    kind: Literal["number", "index", "category", "text"] = "number"
    levels: tuple[str, ...] = ()
    standardised: tuple[float, float] | None = None  # the mean and the deviation that have been taken out of it


class Table(Value, frozen=True):
    name: str
    columns: tuple[Column, ...]
    cells: Blob  # float64 (columns, rows); NaN is missing

    def __post_init__(self) -> None:
        cells = self.cells.array
        if cells.dtype != np.float64 or cells.ndim != 2 or len(cells) != len(self.columns):
            raise ValueError("the table's cells do not match its columns")

    @property
    def rows(self) -> int:
        return self.cells.array.shape[1]

    def numeric(self) -> list[int]:
        return [index for index, column in enumerate(self.columns) if column.kind == "number"]

    def find(self, wanted: str) -> int:
        """The column with this header name, or with this number from 1."""
        wanted = unicodedata.normalize("NFC", wanted.strip())
        names = [column.name for column in self.columns]
        if wanted in names:
            return names.index(wanted)
        if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
            return int(wanted) - 1
        if (folded := [name.casefold() for name in names]).count(wanted.casefold()) == 1:
            return folded.index(wanted.casefold())
        raise Problem(f"there is no column {wanted!r}; the columns are {', '.join(map(repr, names[:20]))}")


def parse_table(text: str, name: str, decimal: Decimal | None = None) -> Table:
    if text.count("\n") > MOST_ROWS + _HEAD:
        raise Problem(f"the table has more than the limit of {MOST_ROWS:,} rows")
    if "\0" in text:
        raise Problem("this is not a table: it holds bytes that are not text")
    declared, text = _without_declarations(text)
    lines = _lines(text)
    head = list(itertools.islice((line for line in lines if line.strip()), _HEAD))
    delimiter = _delimiter(head)
    try:
        names, first = _locate(list(_split(head, delimiter)))
        style = decimal or style_of(first, delimiter)
        readers = [_ColumnReader(cells, style) for cells in zip(*first, strict=True)]
        rows = itertools.chain(first, _split(lines, delimiter))
        while chunk := list(itertools.islice(rows, _CHUNK)):
            for reader, cells in zip(readers, _by_column(chunk, len(readers)), strict=True):
                reader.take(cells)
    except csv.Error as error:
        raise Problem(f"this is not a table ({error})") from error
    names = declared if len(declared) == len(readers) else names
    values = np.array([np.concatenate(reader.parts) for reader in readers])
    columns = [
        reader.column(title or f"Column {i + 1}") for i, (reader, title) in enumerate(zip(readers, names, strict=True))
    ]
    counts_up = any(names) and not names[0] and np.all(np.diff(values[0]) == 1)
    if columns[0].kind == "number" and (counts_up or names[0] == _ROW_NAMES):
        columns[0] = columns[0].but(kind="index")
    if not any(column.kind == "number" for column in columns):
        raise Problem("no column of numbers was found")
    return Table(name=name, columns=tuple(columns), cells=Blob(values))


def csv_bytes(pairs: Sequence[tuple[str, Sequence[object] | np.ndarray]]) -> bytes:
    """From (name, cells) for each column. With a byte order mark, without which Excel garbles Hangul."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(_inert(name) for name, _ in pairs)
    count = len(pairs[0][1])
    for start in range(0, count, _CHUNK):
        checkpoint(start / count)
        parts = (cells[start : start + _CHUNK] for _, cells in pairs)
        plain = [p.tolist() if isinstance(p, np.ndarray) and p.dtype.kind in "biuf" else map(_inert, p) for p in parts]
        writer.writerows(zip(*plain, strict=True))
    return out.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if (
        isinstance(cell, str)
        and cell.lstrip().startswith(("=", "+", "-", "@"))
        and not re.fullmatch(r"[+-][\d.]+", cell)
    ):
        return "'" + cell
    return cell


def _lines(text: str) -> Iterator[str]:
    """A piece at a time, so that a large file can be cancelled and never holds up the window."""
    start = 0
    while start < len(text):
        checkpoint(start / len(text))
        end = text.find("\n", start + _PIECE) + 1 or len(text)
        yield from io.StringIO(text[start:end], newline=None)
        start = end


def _without_declarations(text: str) -> tuple[list[str], str]:
    """The column names that an ARFF header declares, and the text without that header or a last row of totals."""
    names = []
    if data := re.search(r"^@data\s*$", text[: 1 << 20], re.IGNORECASE | re.MULTILINE):
        declared = re.findall(r"""^@attribute\s+('[^']*'|"[^"]*"|\S+)""", text[: data.start()], re.I | re.M)
        names, text = [name.strip("'\"") for name in declared], re.sub(r"(?m)^%.*", "", text[data.end() :])
    end = max(len(text) - 2000, 0)
    return names, text[:end] + _TOTALS.sub("\n", text[end:])


def _delimiter(head: list[str]) -> str:
    from clevercsv import Detector

    if not head:
        raise Problem("the file is empty")
    # Title rows come first and follow no dialect, so the last lines are the sample.
    sample = "".join(re.sub(" +", " ", line.strip(" \n")) + "\n" for line in head[-20:])
    if all(is_number(line) and not re.search("[, ]", line.strip()) for line in head[1:][-20:] or head):
        return "\0"  # one column
    dialect = Detector().detect(sample[:20_000], delimiters=[",", ";", "\t", "|", " "], method="consistency")
    return (dialect.delimiter if dialect else "") or next((mark for mark in "\t;" if mark in sample), "\0")


def _split(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    if delimiter == " ":
        lines = (line.strip().replace("\t", " ") for line in lines)
    return filter(any, csv.reader(lines, delimiter=delimiter, skipinitialspace=True))


def _locate(head: list[list[str]]) -> tuple[list[str], list[list[str]]]:
    """The header and the first rows of data, passing over titles above them."""
    head = [[cell.strip() for cell in row] for row in head if any(cell.strip() for cell in row)]
    with_numbers = [row for row in head if any(map(is_number, row))]
    if not with_numbers:
        raise Problem("no column of numbers was found")
    width = max(Counter(map(len, with_numbers)).items(), key=lambda tally: (tally[1], tally[0]))[0]
    padded = [(row + [""] * width)[:width] for row in head]
    typical = [row for row in with_numbers if len(row) == width][-50:]
    numeric = [j for j in range(width) if _mostly_numbers([row[j] for row in typical])]

    def is_data(row: list[str]) -> bool:
        return any(is_number(row[j]) for j in numeric) and all(is_number(row[j]) or is_missing(row[j]) for j in numeric)

    start = next((i for i, row in enumerate(padded) if is_data(row)), None)
    if start is None:
        raise Problem("no column of numbers was found")
    named = [i for i in range(start) if len(head[i]) >= width - 1 and 2 * sum(map(bool, head[i])) >= width]
    if not named:
        if _is_header_of_numbers(padded[start:]) or _is_header_of_years(padded[start:], numeric):
            return padded[start], padded[start + 1 :]
        return [""] * width, padded[start:]
    # A row of data with one spoiled cell is no header, if there is a row of nothing but names.
    named = [i for i in named if not any(is_number(padded[i][j]) for j in numeric)] or named
    # Orange puts each column's type and role under its name, and a sheet may put its unit there.
    header = max(named[-3:], key=lambda i: (len(set(filter(None, head[i]))), not _are_units(head[i]), i))
    if len(head[header]) == width - 1 and width > 1:
        padded[header] = [_ROW_NAMES, *head[header]]  # R leaves out the header cell above its row names
    rows = [row for row in padded[header + 1 : start] if any(is_number(row[j]) for j in numeric)] + padded[start:]
    if len(head[header]) == width - 1 and not any(row[-1] for row in rows):
        padded[header] = [*head[header], ""]  # every row ends in a delimiter
    return [unicodedata.normalize("NFC", cell) for cell in padded[header]], rows


def _are_units(row: list[str]) -> bool:
    return all(_UNIT.fullmatch(cell) for cell in row)


def _mostly_numbers(cells: Sequence[str]) -> bool:
    present = [cell for cell in cells if not is_missing(cell)]
    return 2 * sum(map(is_number, present)) > len(present)


def _is_header_of_numbers(rows: list[list[str]]) -> bool:
    """pandas names unnamed columns 0, 1, 2, ..., and writes every float below them with a point."""
    first = rows[0][1:] if rows[0][0] == "" else rows[0]
    counts_up = len(first) > 1 and first == [str(i) for i in range(len(first))]
    return counts_up and len(rows) > 5 and all(sum("." in cell for cell in row) > 1 for row in rows[1:])


def _is_header_of_years(rows: list[list[str]], numeric: list[int]) -> bool:
    def years(row: list[str]) -> bool:
        cells = [row[j] for j in numeric]
        return all(re.fullmatch(r"(19|20)\d\d", cell) for cell in cells) and cells == sorted(set(cells))

    return len(numeric) > 1 and len(rows) > 2 and years(rows[0]) and not any(map(years, rows[1:]))


def _by_column(rows: list[list[str]], width: int) -> Iterator[Sequence[str]]:
    if set(map(len, rows)) != {width}:
        if long := next(
            (row for row in rows if any(cell.strip() for cell in row[width:]) and any(map(is_number, row))), None
        ):
            raise Problem(f"the row {' '.join(long)[:60]!r} has {len(long)} cells where the others have {width}")
        rows = [(row + [""] * width)[:width] for row in rows if "".join(row).strip()]
    return zip(*rows, strict=True) if rows else iter([()] * width)


class _ColumnReader:
    def __init__(self, first_cells: Sequence[str], decimal: Decimal) -> None:
        self.numeric = _mostly_numbers(first_cells) or all(map(is_missing, first_cells))
        self.decimal = decimal
        self.levels: dict[str, int] = {}
        self.parts: list[np.ndarray] = []

    def take(self, cells: Sequence[str]) -> None:
        if self.numeric:
            self.parts.append(numbers_in(cells, self.decimal))
            return
        codes = {}
        for cell in dict.fromkeys(cells) if len(self.levels) <= MOST_LEVELS else ():
            if not is_missing(cell):
                codes[cell] = self.levels.setdefault(unicodedata.normalize("NFC", cell.strip()), len(self.levels))
        self.parts.append(np.array([codes.get(cell, np.nan) for cell in cells], float))
        if len(self.levels) > MOST_LEVELS:
            self.parts = [np.full(len(part), np.nan) for part in self.parts]

    def column(self, name: str) -> Column:
        if len(self.levels) > MOST_LEVELS or all(np.isnan(part).all() for part in self.parts):
            return Column(name, "text")
        return Column(name) if self.numeric else Column(name, "category", tuple(self.levels))
