"""The chromium target, and the DevTools client that it uses."""
