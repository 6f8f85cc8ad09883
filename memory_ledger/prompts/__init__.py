"""What the answering model and the manager are told."""
