"""Burns against the published eight features in scikit-image and scikit-learn, on simulated surfaces."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image
from race import Floats, Plumbline, Race, least_seconds
from scipy.ndimage import gaussian_filter
from skimage.feature import graycomatrix, graycoprops
from sklearn.model_selection import GridSearchCV
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

CLASSES, PER_CLASS, SIDE = 6, 150, 200


def simulate_surfaces(folder: Path, seed: int) -> list[Path]:
    """Grey textures whose classes differ, with some overlap, in the length and depth of their grain."""
    random = np.random.default_rng(seed)
    paths = []
    for kind in range(CLASSES):
        (folder / f"class{kind}").mkdir(parents=True)
        for number in range(PER_CLASS):
            grain = gaussian_filter(
                random.standard_normal((SIDE, SIDE)), (0.7, random.lognormal(0.6 * (kind % 3), 0.2))
            )
            grey = random.uniform(90, 160) + random.lognormal(2.5 + 0.6 * (kind // 3), 0.2) * grain / grain.std()
            paths.append(folder / f"class{kind}" / f"{number}.jpg")
            Image.fromarray(grey.clip(0, 255).astype(np.uint8)).convert("RGB").save(paths[-1])
    return paths


def published_features(path: Path) -> Floats:
    with Image.open(path) as image:
        channels = np.ascontiguousarray(np.asarray(image, dtype=np.float32).reshape(-1, 3).T)
        levels = np.asarray(image.convert("L")) // 16
    means = channels.mean(axis=1)
    deviations = channels - means[:, np.newaxis]
    squares = np.square(deviations)
    moments = np.stack([means, np.sqrt(squares.mean(axis=1)), np.cbrt(np.mean(squares * deviations, axis=1))])
    matrix = graycomatrix(
        levels, distances=[1], angles=np.radians([0, 45, 90, 135]), levels=16, symmetric=True, normed=True
    )
    texture = [graycoprops(matrix, measure).mean() for measure in ("ASM", "entropy", "contrast", "correlation")]
    seven = np.concatenate([moments.mean(axis=1), texture])
    return np.append(seven, seven.sum())


def races(folder: Path, plumbline: Plumbline) -> Iterator[Race]:
    taught, new = simulate_surfaces(folder / "taught", 1), simulate_surfaces(folder / "new", 2)
    scaler = StandardScaler()
    search = GridSearchCV(SVC(), {"C": np.logspace(-5, 15, 11, base=2), "gamma": np.logspace(-15, 3, 10, base=2)})
    classes = [path.parent.name for path in taught]
    fit_seconds = least_seconds(
        lambda: search.fit(scaler.fit_transform([published_features(path) for path in taught]), classes)
    )
    classify_seconds = least_seconds(
        lambda: search.predict(scaler.transform([published_features(path) for path in new]))
    )

    peer = "scikit-image and scikit-learn, eight features"
    # A class named "good" makes the model map each image's burns and measure their area, which the peer does not.
    with_good = folder / "with_good"
    shutil.copytree(folder / "taught", with_good)
    (with_good / "class0").rename(with_good / "good")
    for name, method, images in (
        ("Published burn {}", "paper", folder / "taught"),
        ("Default burn {}", "auto", folder / "taught"),
        ("Default burn {} with maps", "auto", with_good),
    ):
        yield Race(
            f"{name.format('fit')}, {len(taught)} images",
            peer,
            fit_seconds,
            plumbline.seconds("burn", "fit", "--images", images, "--method", method),
        )
        yield Race(
            f"{name.format('classify')}, {len(new)} images",
            peer,
            classify_seconds,
            plumbline.seconds("burn", "classify", "--images", folder / "new"),
        )
