"""The cases: reading, selecting and linting them, and the faults that measure them."""
