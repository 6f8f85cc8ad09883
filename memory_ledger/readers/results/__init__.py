"""Graded answers, as evaluation tools and spreadsheets hold them."""
