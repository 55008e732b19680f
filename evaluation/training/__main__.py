"""Trains the adapter, installs it and calibrates it: python -m evaluation.training

Run the same command again to go on after an interruption.
"""

import argparse
import shutil
from pathlib import Path

from companion.games.crimebox.arbiter.model.weights import ADAPTER
from evaluation import calibrate
from evaluation.training import reference
from evaluation.training.curriculum import STAGES
from evaluation.training.train import train


def main() -> None:
    names = [stage.name for stage in STAGES]
    parser = argparse.ArgumentParser("python -m evaluation.training", description=__doc__)
    add = parser.add_argument
    add("--stage", choices=names, action="append", help="run only these stages")
    add("--from", dest="start", type=Path, metavar="ADAPTER", help="go on from these weights")
    add("--work", type=Path, default=Path("build/training"), help="the folder for checkpoints")
    add("--out", type=Path, help="save the adapter here, and leave the shipped one")
    options = parser.parse_args()
    stages = [stage for stage in STAGES if stage.name in (options.stage or names)]
    shutil.copyfile(train(stages, options.work, options.start), options.out or ADAPTER)
    if not options.out:
        reference.main()
        calibrate.main()


if __name__ == "__main__":
    main()
