"""A whole store in one file, which is written and read in parts that fit a web request."""
