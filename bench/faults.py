"""The long run of the simulation whose short run is in the tests. Any broken promise stops it."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import starmap

from bench.measures import table
from tests.support.postgres import temporary_postgres
from tests.support.simulation import Crowd, Simulation

_COLUMNS = "Writes,Merges,Erasures,Reads,Storage calls,Stalls,Failed calls,Kills".split(",")


def faults(_: Namespace) -> None:
    with temporary_postgres() as server:
        url = server.new_database
        runs = (
            ("Dify's storage", 500, Simulation),
            ("Dify's storage, calls frozen for hours", 50, Crowd),
            ("PostgreSQL", 50, partial(Simulation, on_dify=False, database_url=url())),
            ("Moving to PostgreSQL", 50, partial(Simulation, database_url=url())),
        )
        table("Faults", ["", "Runs", *_COLUMNS], starmap(_row, runs))


def _row(name: str, seeds: int, simulation: Callable[[int], Simulation]) -> list[str]:
    counts = Counter[str]()
    for seed in range(seeds):
        try:
            counts += simulation(seed).run()
        except AssertionError as error:
            error.add_note(f"{name}, seed {seed}")
            raise
    return [name, f"{seeds:,}", *(f"{counts[column.lower()]:,}" for column in _COLUMNS)]
