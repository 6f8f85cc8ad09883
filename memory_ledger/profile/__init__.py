"""The core memory: a model proposes changes, and this code decides."""
