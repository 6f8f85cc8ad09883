"""Durable logs on Dify's storage or PostgreSQL. docs/storage-format.md explains the layout."""
