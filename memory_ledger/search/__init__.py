"""Search over raw turns and memories together."""
