"""The Dify plugin: parameters in, messages out, and whose memory a call concerns."""
