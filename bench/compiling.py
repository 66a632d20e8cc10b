"""How much CPU time the solver and then the coach take to compile, with nothing cached.

python -m bench.compiling
"""

import os
import tempfile
import time

from lucie import Game, coach, solver


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NUMBA_CACHE_DIR"] = folder
        for part in (solver, coach):
            start = time.process_time()
            for slug in ("forty-thieves", "la-belle-lucie"):
                part.warm_up(Game(slug, 1).position.ruleset)
            print(f"{part.__name__}: {time.process_time() - start:.1f} s", flush=True)


if __name__ == "__main__":
    main()
