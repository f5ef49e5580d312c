"""Plays and learns by turns, and then writes the weights."""

import argparse
import multiprocessing
import os
import pickle
from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np

from skirmish.ai.network import WEIGHTS_FILE
from training.judging import fitted
from training.leaning import SHAPE, best_leanings
from training.playing import Story, Trial, games_on

FIRST_SEED = 100_000  # below it are the seeds that are offered to users; those from a million on are kept back
TABLES_IN_A_BATCH = 200


def main() -> None:
    """With a folder, it goes on from the batches that are there."""
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--batches", type=int, default=12, help="how many there are to be in all")
    parser.add_argument("--folder", type=Path, help="keep the games here, so as to be able to stop and go on")
    parser.add_argument("--weights", type=Path, default=WEIGHTS_FILE)
    asked = parser.parse_args()
    trials: list[Trial] = []
    stories: list[Story] = []
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each worker has a core to itself
    with multiprocessing.get_context("spawn").Pool() as pool:
        for number in range(asked.batches):
            kept = asked.folder / f"{number:04}.games" if asked.folder else None
            if kept and kept.exists():
                batch = pickle.loads(kept.read_bytes())
            else:
                first = FIRST_SEED + number * TABLES_IN_A_BATCH
                play = partial(games_on, leanings=best_leanings(trials) if trials else np.zeros(SHAPE))
                batch = pool.map(play, range(first, first + TABLES_IN_A_BATCH), chunksize=1)
                if kept:
                    kept.write_bytes(pickle.dumps(batch))
            trials += (new := [trial for table, _ in batch for trial in table])
            stories += [story for _, table in batch for story in table]
            score = fmean(trial.scores.mean() for trial in new if trial.met_the_rusher)
            print(f"Batch {number + 1}: with their whims, pupils scored {score:.0%} against the rusher.", flush=True)
    np.savez(asked.weights, leanings=best_leanings(trials), **fitted(stories))


if __name__ == "__main__":
    main()
