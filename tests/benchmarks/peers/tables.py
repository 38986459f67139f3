"""Reading and exporting against Arrow, calamine and XlsxWriter, on simulated measurements."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow.csv
import xlsxwriter
from python_calamine import CalamineWorkbook
from race import Floats, Plumbline, Race, least_seconds, print_table, save_table


def simulate_measurements(rows: int, columns: int) -> dict[str, Floats]:
    values = np.random.default_rng(rows).standard_normal((columns, rows)).round(4)
    return {f"sensor{i}": column for i, column in enumerate(values)}


def save_workbook(path: Path, columns: dict[str, Floats]) -> Path:
    with xlsxwriter.Workbook(path, {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, list(columns))
        for number, row in enumerate(np.stack(list(columns.values()), axis=1).tolist(), start=1):
            sheet.write_row(number, 0, row)
    return path


def print_csv(path: Path) -> None:
    table = pyarrow.csv.read_csv(path, pyarrow.csv.ReadOptions(use_threads=False))
    print_table(dict(zip(table.column_names, table.columns)))


def print_workbook(path: Path) -> None:
    names, *rows = CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()
    print_table(dict(zip(map(str, names), np.array(rows, order="F").T)))


def races(folder: Path, plumbline: Plumbline) -> Iterator[Race]:
    text = save_table(folder / "long.csv", simulate_measurements(1_000_000, 10))
    yield Race(
        "Read and print a CSV file of 1,000,000 x 10",
        "Arrow",
        least_seconds(lambda: print_csv(text)),
        plumbline.seconds_of("table", text),
    )
    workbook = save_workbook(folder / "wide.xlsx", simulate_measurements(8_300, 200))
    yield Race(
        "Read and print a workbook of 8,300 x 200",
        "calamine and Arrow",
        least_seconds(lambda: print_workbook(workbook)),
        plumbline.seconds_of("table", workbook),
    )
    rows = simulate_measurements(100_000, 10)
    plumbline.seconds("control", "fit", "--data", save_table(folder / "baseline.csv", rows))
    # The report's sheet of rows has these two columns as well.
    sheet = {"row": np.arange(1.0, 100_001), "statistic": np.random.default_rng(1).random(100_000)} | rows
    yield Race(
        "Report on 100,000 x 10 as a workbook",
        "XlsxWriter, the sheet of rows alone",
        least_seconds(lambda: save_workbook(folder / "peer.xlsx", sheet), 1),
        plumbline.seconds_of("report", plumbline.project, "--output", folder / "report.xlsx"),
    )
