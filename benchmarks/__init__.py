"""Benchmarks, for Linux and macOS: python -m benchmarks FOLDER. See docs/speed.md."""
