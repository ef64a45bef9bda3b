"""Speed, memory and strength. Run each as `python -m benchmarks.NAME`; it exits 1 if it misses a target."""
