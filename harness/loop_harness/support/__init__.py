"""Plumbing that every part shares: files, processes, schemas and the terminal."""
