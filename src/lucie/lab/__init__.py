"""Many deals at once: surveys, training, grading and the published rates."""
