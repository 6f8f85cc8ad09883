from dify_plugin import DifyPluginEnv, Plugin

# A trial with many model calls needs all the time that Dify allows a tool.
plugin = Plugin(DifyPluginEnv(MAX_REQUEST_TIMEOUT=600))

if __name__ == "__main__":
    plugin.run()
