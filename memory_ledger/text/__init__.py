"""Language handling that needs no model and no download."""
