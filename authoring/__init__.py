"""The sources of the generated files. `make generate` rewrites those; a test keeps them current."""
