"""Long-term memory for Dify chatbots: the library behind the plugin's tools."""

__version__ = "0.1.0"
