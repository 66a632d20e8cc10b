"""One module a command. Each exports `command`: a function, or a Typer of subcommands."""
