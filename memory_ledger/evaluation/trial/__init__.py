"""Puts real messages (replay/) or questions (quiz/) to several kinds of scratch memory.

A `Trial` knows its tasks and which are done, a `Plan` prices the rest, and a `Runner` does them.
"""
