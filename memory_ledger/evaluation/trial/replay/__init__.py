"""Real messages asked again: which ones, what surrounded each, and how it went with memory."""
