"""Scores two or more runs of the same questions against each other."""
