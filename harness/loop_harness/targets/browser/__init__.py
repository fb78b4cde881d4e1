"""The chromium and firefox targets: one driver, and a thin adapter for each browser."""
