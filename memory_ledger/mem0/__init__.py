"""Optional mirroring to Mem0, hosted or self-hosted, over REST."""
