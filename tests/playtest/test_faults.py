"""Lost workers and Ctrl-C, with real processes."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys

import psutil
import pytest

import skirmish
from skirmish.playtest.lab import Lab
from skirmish.playtest.tally import Tally
from tests.cli.test_commands import run
from tests.playtest.test_lab import duel

AGENTS, GAMES = ("rusher", "rusher"), 60


def counts(tally):
    return tally.as_json() | {"seconds": 0}


def played_while(lab, table, kill):
    with lab:
        return counts(lab.run(Tally(table, AGENTS, GAMES), 0, lambda game: game.seed == 10 and kill()))


def test_a_killed_worker_loses_no_game(tmp_path):
    table = skirmish.load(duel(tmp_path))
    found = played_while(Lab(2), table, lambda: multiprocessing.active_children()[0].kill())
    assert found == counts(skirmish.run_playtest(table, AGENTS, games=GAMES))
    assert not multiprocessing.active_children()


@pytest.fixture
def cluster(tmp_path):
    """Its address, its scheduler and its two workers."""
    distributed = pytest.importorskip("distributed", reason="it needs the cluster extra")
    file = tmp_path / "scheduler.json"
    common = "--host", "127.0.0.1", "--no-dashboard", "--scheduler-file", file
    scheduler = "scheduler", "--port", "0", "--dashboard-address", "127.0.0.1:0"
    worker = "worker", "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path
    started = [subprocess.Popen([sys.executable, "-m", "dask", *role, *common]) for role in (scheduler, worker, worker)]
    try:
        with distributed.Client(scheduler_file=str(file), timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        yield address, *started
    finally:
        for process in started:
            process.kill()
            process.wait()


def test_a_cluster_that_loses_a_worker_gives_the_counts_of_a_local_run(tmp_path, cluster):
    table, (address, _, worker, _) = skirmish.load(duel(tmp_path)), cluster
    found = played_while(Lab(cluster=address), table, worker.kill)
    assert run("playtest", "lane", "--games", 2, "--agents", "random", "--cluster", address).exit_code == 0
    assert found == counts(skirmish.run_playtest(table, AGENTS, games=GAMES))


def test_when_the_scheduler_is_lost_this_computer_plays_the_rest(tmp_path, cluster, capsys):
    table, (address, scheduler, *_) = skirmish.load(duel(tmp_path)), cluster
    found = played_while(Lab(cluster=address), table, scheduler.kill)
    assert found == counts(skirmish.run_playtest(table, AGENTS, games=GAMES))
    assert capsys.readouterr().err == f"The cluster at {address} has been lost, so this computer plays the rest.\n"


@pytest.mark.skipif(os.name == "nt", reason="it signals a process group")
def test_ctrl_c_reports_the_games_that_finished_and_leaves_no_process(tmp_path):
    script = (
        "import sys, skirmish.playtest.tally as t; from skirmish.cli.main import app; add = t.Tally.add;"
        "t.Tally.add = lambda self, game: (add(self, game), self.games == 3 and print(file=sys.stderr, flush=True));"
        "app()"
    )
    words = sys.executable, "-c", script, "playtest", duel(tmp_path), "--games", "100000", "--jobs", "2", "--json"
    process = subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True)
    process.stderr.readline()
    children = psutil.Process(process.pid).children()
    os.killpg(process.pid, signal.SIGINT)
    printed, errors = process.communicate(timeout=60)
    tally = json.loads(printed)
    assert (process.returncode, errors, tally["stopped"], tally["errors"]) == (130, "", True, 0)
    assert sum(tally["wins"].values()) + tally["draws"] == tally["games"] >= 3
    assert len(children) >= 2
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in psutil.wait_procs(children, timeout=3)[1])
