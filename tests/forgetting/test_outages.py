"""A receipt says what became of a request, at whichever step the store fails."""

from types import SimpleNamespace

from memory_ledger import Memory
from memory_ledger.base.errors import StorageError
from memory_ledger.log.ledger import Ledger

REQUEST = '[{"quote": "Forget my locker", "forget": ["locker"]}]'
MANAGER = SimpleNamespace(name="scripted", complete=lambda _: SimpleNamespace(text=REQUEST))


def test_a_request_to_forget_gets_a_true_receipt_whenever_the_store_goes_down(monkeypatch):
    account, receipts = Ledger.account.fget, set()
    for calls in range(30):
        mina = Memory.open().user("mina")
        mina.remember("My locker is 7719", "Noted.")
        left = iter(range(calls))

        def failing(ledger, left=left):
            if next(left, None) is None:
                raise StorageError("the store is down")
            return account(ledger)

        with monkeypatch.context() as outage:
            outage.setattr(Ledger, "account", property(failing))
            receipt = mina.remember("Forget my locker", "Done.", manager=MANAGER).receipt
        assert receipt, calls
        assert ("Memory: forgot" in receipt) == bool(mina.hidden()), calls
        receipts.add("Memory: forgot" in receipt)
    assert receipts == {True, False}
