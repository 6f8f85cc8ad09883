"""One user's memory: its records, and the operations that add to it or remove from it."""
