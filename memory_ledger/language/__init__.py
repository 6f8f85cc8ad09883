"""All that the library knows of words, numbers and dates in each language."""
