import itertools
import multiprocessing
import os
import sys
from concurrent.futures import process

import pytest

from tests.research import entrants
from yanakoi.research import workers
from yanakoi.research.workers import WorkerLost, Workers


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_come_in_order_and_errors_in_their_turn(jobs):
    with Workers(jobs) as workers:
        endless = workers.map(entrants.square, itertools.count())
        assert list(itertools.islice(endless, 50)) == [n * n for n in range(50)]
        results = workers.map(entrants.refuse_three, range(9))
        assert [next(results) for _ in range(3)] == [0, 1, 2]
        with pytest.raises(KeyError):
            next(results)


def test_one_job_needs_no_process():
    assert list(Workers(1).map(entrants.pid_after_a_while, [0])) == [os.getpid()]


def test_killed_workers_cost_only_time(tmp_path):
    with Workers(2) as workers:
        results = list(workers.map(entrants.square_but_die_once, [(n, tmp_path) for n in range(30)]))
    assert results == [n * n for n in range(30)]
    assert len(list(tmp_path.iterdir())) == 3


def test_a_task_that_always_kills_is_given_up():
    with Workers(2) as workers, pytest.raises(WorkerLost, match="died 4 times"):
        list(workers.map(entrants.always_die, [0]))


def test_closing_ends_workers_in_the_middle_of_a_task():
    with Workers(2) as workers:
        results = workers.map(entrants.pid_after_a_while, [0, 3600, 3600])
        worker = next(results)
        assert worker in [child.pid for child in multiprocessing.active_children()]
    assert worker not in [child.pid for child in multiprocessing.active_children()]


@pytest.mark.parametrize("jobs", [None, 62])
def test_windows_is_never_asked_for_more_workers_than_it_allows(jobs, monkeypatch):
    class Windows:
        platform = "win32"

        def __getattr__(self, name):
            return getattr(sys, name)

    monkeypatch.setattr(process, "sys", Windows())  # whose own check then refuses 62
    monkeypatch.setattr(workers, "sys", Windows(), raising=False)
    monkeypatch.setattr(workers, "cores", lambda: 128)
    with Workers(jobs) as pool:
        assert (list(pool.map(entrants.square, [3])), pool.count) == ([9], 61)


@pytest.mark.parametrize("jobs", [0, -1, 1.5, True, 10**6])
def test_a_bad_number_of_jobs_is_refused(jobs):
    with pytest.raises(ValueError, match="jobs must be a whole number from 1"):
        Workers(jobs)


@pytest.mark.parametrize(
    ("module", "library", "extra"),
    [
        ("pettingzoo", "pettingzoo", "pettingzoo"),
        ("gymnasium", "gymnasium", "pettingzoo"),
        ("spiel.game", "pyspiel", "openspiel"),
        ("cluster", "ray", "ray"),
    ],
)
def test_a_missing_extra_names_its_install_command(module, library, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"yanakoi.research.{module}", raising=False)
    with pytest.raises(ImportError, match=rf'needs {library}.*pip install "\.\[{extra}\]" in a clone'):
        __import__(f"yanakoi.research.{module}")
