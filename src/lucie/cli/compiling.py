"""Tell the user why a first run is slow."""

from collections.abc import Callable

import typer

from lucie.rules.ruleset import Ruleset


def compile_kernels(
    ruleset: Ruleset, is_compiled: Callable[[Ruleset], bool], warm_up: Callable[[Ruleset], None]
) -> None:
    """Make the solver's or the coach's kernels ready, with a notice if that will take a while."""
    if not is_compiled(ruleset):
        typer.echo("Compiling the search. Later runs will start without this wait.", err=True)
    warm_up(ruleset)
