"""A stand-in for Dify's plugin daemon: the real plugin process, with local storage and models."""
