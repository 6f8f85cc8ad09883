"""The long run of the simulation whose short run is in the tests. Any broken promise stops it."""

from collections import Counter

from bench.tables import table
from tests.support.postgres import temporary_postgres
from tests.support.simulation import Simulation

_SEEDS_ON_DIFY, _SEEDS_ON_POSTGRES = 500, 50
_COLUMNS = (
    "writes",
    "merges",
    "erasures",
    "reads",
    "storage calls",
    "stalls",
    "failed calls",
    "kills",
)


def run() -> None:
    with temporary_postgres() as server:
        stores = (
            ("Dify's storage", _SEEDS_ON_DIFY, True, False),
            ("PostgreSQL", _SEEDS_ON_POSTGRES, False, True),
            ("Moving to PostgreSQL", _SEEDS_ON_POSTGRES, True, True),
        )
        rows = (
            _row(name, seeds, on_dify, server.new_database() if on_postgres else "")
            for name, seeds, on_dify, on_postgres in stores
        )
        table("Faults", ["", "Runs", *(column.capitalize() for column in _COLUMNS)], rows)


def _row(name: str, seeds: int, on_dify: bool, url: str) -> list[str]:
    counts = Counter[str]()
    for seed in range(seeds):
        try:
            counts += Simulation(seed, on_dify=on_dify, database_url=url).run()
        except AssertionError as error:
            error.add_note(f"{name}, seed {seed}")
            raise
    return [name, f"{seeds:,}", *(f"{counts[column]:,}" for column in _COLUMNS)]


if __name__ == "__main__":
    run()
