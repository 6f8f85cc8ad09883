"""Runs the plugin and its flows without Dify, and packages them. Not part of the .difypkg."""
