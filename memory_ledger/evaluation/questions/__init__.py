"""Makes questions from a user's raw turns, so that they favour no kind of memory."""
