"""Prints Plumbline's times beside those of the same jobs in Python's fastest libraries. Usage: compare.py PROGRAM"""

import sys
import tempfile
from pathlib import Path

import burn
import control
import dimension
import tables
from race import Plumbline


def main(program: Path) -> None:
    print("| Job | Peer | Peer, s | Plumbline, s | Times as fast |\n|---|---|---|---|---|")
    for races in (dimension.races, burn.races, control.races, tables.races):
        with tempfile.TemporaryDirectory() as name:
            for race in races(Path(name), Plumbline(program, Path(name) / "race.plumb")):
                ratio = race.peer_seconds / race.our_seconds
                print(
                    f"| {race.job} | {race.peer} | {race.peer_seconds:.2f} | {race.our_seconds:.2f} | {ratio:.1f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
