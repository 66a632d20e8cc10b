"""What rebuilds the tables and weights in `coach/data`."""
