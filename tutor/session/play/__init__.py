"""Hands against bots."""
