"""Trains the adapter, installs it and calibrates it: python -m evaluation.training"""

import argparse
import shutil
import tempfile
from pathlib import Path

from companion.games.crimebox.arbiter.model.weights import ADAPTER
from evaluation import calibrate
from evaluation.training.train import train


def main() -> None:
    parser = argparse.ArgumentParser("python -m evaluation.training", description=__doc__)
    parser.add_argument("--out", type=Path, help="save the adapter here, and leave the shipped one")
    options = parser.parse_args()
    if options.out:
        train(options.out)
        return
    with tempfile.TemporaryDirectory() as scratch:  # a run cut short leaves the shipped adapter
        trained = Path(scratch) / ADAPTER.name
        train(trained)
        shutil.copyfile(trained, ADAPTER)
    calibrate.main()


if __name__ == "__main__":
    main()
