"""Drives Dify from outside, through its HTTP APIs and a browser."""
