"""Run the tests. Arguments pass through to pytest."""

import os
import sys

from environment import ROOT, run

if __name__ == "__main__":
    os.chdir(ROOT)
    run("pytest", ["--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:]], extra="dev")
