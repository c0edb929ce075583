"""The full-screen front end, built on prompt_toolkit."""
