"""Scores passages and memories for one query: a module for each kind of evidence."""
