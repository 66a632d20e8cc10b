"""The catalogue: one TOML file a game, with its rates and graded deals; and a game in play."""
