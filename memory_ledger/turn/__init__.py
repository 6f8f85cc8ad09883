"""What the answering model, the manager and the user are told."""
