"""The compiled rules: one board, one move generator, and one account of what is safe.

`safety` needs neither NumPy nor Numba, so the web layer may import it.
"""
