"""Where journals are kept. A module named after a URL scheme offers `open_backend(url)`."""
