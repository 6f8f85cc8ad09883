"""Runs a builder's questions through several kinds of memory, in a scratch store."""
