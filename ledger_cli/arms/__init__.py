"""Trial arms that bring their own memory: a published Dify app, or a command."""
