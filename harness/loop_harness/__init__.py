"""Runs programs on real event loops and asks loop-oracle whether what came out is legal."""

__version__ = "0.2.0"
