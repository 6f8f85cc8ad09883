"""Measures what memory gains and loses: trials, scoring and reports."""
