"""Control against libsvm, Arrow and NumPy, on a simulated process of ten correlated variables."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from race import Plumbline, Race, least_seconds, load_table, print_table, save_table
from scipy.signal import lfilter
from sklearn.svm import OneClassSVM

VARIABLES = 10
GAMMA = 0.5 / VARIABLES


def simulate_process(path: Path, count: int) -> Path:
    random = np.random.default_rng(count)
    readings = 0.8 * random.standard_normal((VARIABLES, count)) + 0.6 * random.standard_normal(count)
    return save_table(path, {f"sensor{i}": column for i, column in enumerate(readings)})


def cross_fit(baseline: Path) -> OneClassSVM:
    """The boundary, after the ten held-out scorings that its limit would come from."""
    rows = load_table(baseline)
    boundary = OneClassSVM(gamma=GAMMA, nu=0.025)
    for held_out in np.array_split(np.arange(len(rows)), 10):
        boundary.fit(np.delete(rows, held_out, axis=0)).score_samples(rows[held_out])
    return boundary.fit(rows)


def monitor(boundary: OneClassSVM, new: Path) -> None:
    """Kernel sums in single precision, in blocks that stay in the cache, with the squared norms taken out of the exponent."""
    rows = load_table(new).astype(np.float32)
    vectors = boundary.support_vectors_.astype(np.float32)
    weights = boundary.dual_coef_[0].astype(np.float32) * np.exp(-GAMMA * np.einsum("ij,ij->i", vectors, vectors))
    slopes = np.ascontiguousarray(2 * GAMMA * vectors.T)
    sums = np.empty(len(rows), np.float32)
    for first in range(0, len(rows), 512):
        products = rows[first : first + 512] @ slopes
        sums[first : first + 512] = np.exp(products, out=products) @ weights
    average = lfilter([0.1], [1, -0.9], sums * np.exp(-GAMMA * np.einsum("ij,ij->i", rows, rows)))
    limit = np.full(len(rows), boundary.offset_[0])
    print_table({"row": np.arange(1, len(rows) + 1), "statistic": average, "limit": limit, "alarm": average < limit})


def races(folder: Path, plumbline: Plumbline) -> Iterator[Race]:
    baseline, new = simulate_process(folder / "baseline.csv", 20_000), simulate_process(folder / "new.csv", 1_000_000)
    yield Race(
        "Chart from 20,000 rows",
        "Cross-fitted libsvm",
        least_seconds(lambda: cross_fit(baseline)),
        plumbline.seconds("control", "fit", "--data", baseline),
    )
    boundary = cross_fit(baseline)
    yield Race(
        "Monitoring a million rows",
        "Arrow and NumPy",
        least_seconds(lambda: monitor(boundary, new)),
        plumbline.seconds("control", "monitor", "--data", new),
    )
