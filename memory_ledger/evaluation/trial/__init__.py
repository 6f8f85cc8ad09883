"""Puts real messages (replay.py) or questions (quiz.py) to several kinds of scratch memory.

A `Trial` knows its tasks and which are done, a `Plan` prices the rest, and a `Runner` does them.
"""
