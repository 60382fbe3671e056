"""Run the `parlour` command from this checkout. Arguments pass through."""

import os
import sys

from environment import run

if __name__ == "__main__":
    uses_postgres = os.environ.get("PARLOUR_DATABASE_URL", "").strip().startswith("postgres")
    run("games", sys.argv[1:], extra="postgres" if uses_postgres else "")
