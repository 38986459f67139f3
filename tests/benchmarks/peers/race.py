"""What the races between Plumbline and its peers have in common."""

import subprocess
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
import pyarrow
import pyarrow.csv
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]


@dataclass(frozen=True)
class Race:
    job: str
    peer: str
    peer_seconds: float
    our_seconds: float


def least_seconds(job: Callable[[], object], runs: int = 2) -> float:
    least = float("inf")
    for _ in range(runs):
        began = time.perf_counter()
        job()
        least = min(least, time.perf_counter() - began)
    return least


@dataclass(frozen=True)
class Plumbline:
    """The whole program on one thread, start-up included, working on one project."""

    program: Path
    project: Path

    def seconds(self, workspace: str, command: str, *options: str | Path) -> float:
        return self.seconds_of(workspace, command, self.project, *options)

    def seconds_of(self, *words: str | Path) -> float:
        def run() -> None:
            if words[1] == "fit":
                self.project.unlink(missing_ok=True)
            subprocess.run([self.program, *words, "--threads", "1"], check=True, capture_output=True)

        return least_seconds(run, 3)


def save_table(path: Path, columns: Mapping[str, Floats]) -> Path:
    pyarrow.csv.write_csv(pyarrow.table({name: values.round(4) for name, values in columns.items()}), path)
    return path


def load_table(path: Path) -> Floats:
    table = pyarrow.csv.read_csv(path, pyarrow.csv.ReadOptions(use_threads=False))
    return np.stack([column.to_numpy() for column in table.columns], axis=1)


def print_table(columns: Mapping[str, object]) -> None:
    """Formats results as the command line does, into memory."""
    pyarrow.csv.write_csv(pyarrow.table(columns), pyarrow.BufferOutputStream())
