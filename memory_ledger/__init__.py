"""Long-term memory for chatbots. The names below are public; the modules are not."""

from memory_ledger.admin.backups.backup import Backup
from memory_ledger.admin.backups.restoration import Restoration
from memory_ledger.api.memory import Memory
from memory_ledger.api.results import Explained, Forgotten, Merged, Overview, Recalled, Remembered
from memory_ledger.api.user import UserMemory
from memory_ledger.base.errors import InputError, LedgerError, StorageError
from memory_ledger.mem0.client import Mem0

__version__ = "0.3.0"
__all__ = [
    "Backup",
    "Explained",
    "Forgotten",
    "InputError",
    "LedgerError",
    "Mem0",
    "Memory",
    "Merged",
    "Overview",
    "Recalled",
    "Remembered",
    "Restoration",
    "StorageError",
    "UserMemory",
]
