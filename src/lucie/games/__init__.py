"""The catalogue: one TOML file a game, its loader, and a game in play."""
