"""Play for any ruleset: a bounded search of the moves that lead up to the next draw."""
