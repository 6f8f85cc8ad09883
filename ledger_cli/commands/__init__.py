"""One module for each group of `memory-ledger` commands."""
