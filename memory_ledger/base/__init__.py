"""What every layer shares: errors, limits, the clock and the protocols for models."""
