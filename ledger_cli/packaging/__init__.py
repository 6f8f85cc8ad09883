"""Builds and checks the .difypkg."""
