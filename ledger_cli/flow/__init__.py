"""Runs Dify DSL files, unchanged, on graphon."""
