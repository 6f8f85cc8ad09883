from memory_ledger import dify


class MemoryLedgerProvider(dify.LedgerProvider):
    pass
