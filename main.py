import gc
import os
from functools import partial

# The start makes objects that last and no garbage, so collecting would only slow it.
gc.disable()
# Our matrices are small, and a thread for each of the server's cores would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import yaml  # noqa: E402
from dify_plugin import DifyPluginEnv  # noqa: E402 (first, as it patches the process)

from memory_ledger.plugin.daemon import LedgerPlugin  # noqa: E402

# The SDK reads every tool's declaration with this. libyaml gives the same, several times faster.
yaml.safe_load = partial(yaml.load, Loader=yaml.CSafeLoader)

# A trial with many model calls needs all the time that Dify allows a tool.
plugin = LedgerPlugin(DifyPluginEnv(MAX_REQUEST_TIMEOUT=600))
# Once it has freed so large a block, glibc keeps what indexing frees, and need not map it again.
bytes(31 * 2**20)
gc.freeze()
gc.enable()

if __name__ == "__main__":
    plugin.run()
