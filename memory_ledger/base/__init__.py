"""What every layer shares: errors, limits, the clock, the plugin's own files and the protocols for models."""
