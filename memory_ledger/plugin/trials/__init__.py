"""Trials as tools: from a call's parameters to a trial, and from the trial to a reply."""
