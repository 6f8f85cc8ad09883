from memory_ledger.plugin import dify


class ConsoleEndpoint(dify.LedgerEndpoint):
    pass
