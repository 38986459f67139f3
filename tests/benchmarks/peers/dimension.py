"""Dimensions against NumPy and LightGBM, on simulated shots."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from lightgbm import LGBMRegressor
from race import Floats, Plumbline, Race, least_seconds, load_table, print_table, save_table
from sklearn.model_selection import GridSearchCV

INPUTS = 20
GRID = [
    (groups * nodes, enhancements)
    for groups in range(2, 12)
    for nodes in range(2, 12)
    for enhancements in range(3, 102, 2)
]


def simulate_shots(path: Path, count: int) -> Path:
    random = np.random.default_rng(count)
    inputs = random.standard_normal((INPUTS, count))
    effect = np.sin(inputs[0]) + 0.6 * inputs[1] * (inputs[2] > 0) + 0.3 * inputs[3:7].sum(axis=0)
    length = 300 + 0.04 * (effect + 0.25 * random.standard_normal(count))
    return save_table(path, {f"input{i}": column for i, column in enumerate(inputs)} | {"length": length})


def fit_one_grid_point(shots: Floats, features: int, enhancements: int) -> Floats:
    """pN-BLS with p = 1.5, by five rounds of reweighted least squares."""
    random = np.random.default_rng(1)
    mapped = shots[:, :INPUTS] @ random.uniform(-1, 1, (INPUTS, features))
    nodes = np.hstack([mapped, np.tanh(mapped @ random.uniform(-0.1, 0.1, (features, enhancements)))])
    wanted = shots[:, INPUTS] - shots[:, INPUTS].mean()
    root_weights = np.ones(len(shots))
    for _ in range(5):
        scaled = nodes * root_weights[:, np.newaxis]
        output = np.linalg.solve(
            scaled.T @ scaled + 1e-6 * np.identity(features + enhancements), scaled.T @ (root_weights * wanted)
        )
        root_weights = (np.abs(nodes @ output - wanted) + 1e-6) ** -0.25
    return output


def races(folder: Path, plumbline: Plumbline) -> Iterator[Race]:
    measured, new = simulate_shots(folder / "measured.csv", 8_300), simulate_shots(folder / "new.csv", 100_000)
    shots = load_table(measured)

    def our_fit(method: str) -> float:
        return plumbline.seconds("dimension", "fit", "--data", measured, "--target", "length", "--method", method)

    sampled = GRID[::101]
    grid_seconds = (
        least_seconds(lambda: [fit_one_grid_point(shots, *point) for point in sampled]) * len(GRID) / len(sampled)
    )
    yield Race(
        "Published pN-BLS search, 8,300 shots",
        f"NumPy, scaled from {len(sampled)} of {len(GRID):,} grid points",
        grid_seconds,
        our_fit("paper"),
    )

    search = GridSearchCV(
        LGBMRegressor(n_estimators=250, learning_rate=0.05, n_jobs=1, verbose=-1),
        {"num_leaves": [8, 16, 32], "min_child_samples": [5, 20]},
    )
    search_seconds = least_seconds(lambda: search.fit(shots[:, :INPUTS], shots[:, INPUTS]))
    yield Race("Default dimension fit, 8,300 shots", "LightGBM, 6 settings by 5 folds", search_seconds, our_fit("auto"))

    predict_seconds = least_seconds(lambda: print_table({"length": search.predict(load_table(new)[:, :INPUTS])}))
    yield Race(
        "100,000 predictions",
        "LightGBM and Arrow",
        predict_seconds,
        plumbline.seconds("dimension", "predict", "--data", new),
    )
