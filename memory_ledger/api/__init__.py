"""Every use case, once. The tools, the trials and the command line are its clients."""
