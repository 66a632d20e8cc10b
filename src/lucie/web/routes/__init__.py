"""One module a group of routes. Each exports `router`."""
