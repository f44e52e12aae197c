"""The command line of a sweep or benchmark that can be run in parts."""

import argparse
from collections.abc import Collection


def chosen_names(description: str | None, known: Collection[str]) -> list[str]:
    """The parts that the command line names, or all of them if it names none."""
    parser = argparse.ArgumentParser(description=description)
    # Not `choices`: on Python 3.11 it refuses an empty list.
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)}; all by default")
    names: list[str] = parser.parse_args().names
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no part is named {unknown[0]}; choose from {', '.join(known)}")
    return names or list(known)
