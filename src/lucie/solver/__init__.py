"""Can this be won? The solver sees every card, the stock and coming redeals included."""
