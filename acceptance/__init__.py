"""The acceptance run against a real Dify server: see docs/acceptance.md."""
