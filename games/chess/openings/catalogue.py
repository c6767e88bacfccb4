"""The OCN catalogue of openings (Club d'Escacs Figueres, CC BY 4.0), as its package installs it."""

import csv
from collections.abc import Iterator
from importlib.resources import files


def catalogue_rows(name: str) -> Iterator[dict[str, str]]:
    with (files("ocn") / "data" / name).open(encoding="utf-8") as file:
        if name.endswith(".tsv"):
            yield from csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        else:
            yield from csv.DictReader(file)
