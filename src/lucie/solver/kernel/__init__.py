"""The compiled search. One kernel plays every ruleset, from tables that `encoding` fills."""
