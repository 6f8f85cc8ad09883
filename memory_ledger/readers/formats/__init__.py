"""Formats of chat histories. To add one, add a module here with:

- `NAME`, as users know it;
- `claims(sample)`, which says from a `Sample` whether a file has this format's shape;
- `read(file, into)`, which tells the `Collector` what was said.
"""
