from memory_ledger.plugin import dify


class MemoryLedgerProvider(dify.LedgerProvider):
    pass
