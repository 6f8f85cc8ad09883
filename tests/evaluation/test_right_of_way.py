from contextlib import suppress

from memory_ledger.plugin.right_of_way import give_way, serving_a_chat


def test_a_chat_that_never_ends_only_delays_a_trial_and_one_that_fails_is_over():
    with suppress(LookupError), serving_a_chat():
        assert not give_way()
        raise LookupError
    assert give_way()
