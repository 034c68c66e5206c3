"""Fetches, verifies, compiles and packs the Python that runs in the browser."""
