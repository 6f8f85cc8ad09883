"""Chooses what the model reads, within a budget, and writes it out."""
