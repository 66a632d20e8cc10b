"""Cards, rulesets, deals, positions, moves and records. Pure: nothing here reads or writes."""
