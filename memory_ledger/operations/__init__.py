"""Looking after stored memory: import, export, retention, and the readers of users' files."""
