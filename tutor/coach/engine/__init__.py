"""Running the kernel: compiling it, caching it, loading it, and turning cards into its integers."""
