"""Reads users' files, however they were saved."""
