from memory_ledger.base.replies import find_json


def nested(depth):
    return '{"a":' * depth + "1" + "}" * depth


def test_a_reply_is_read_to_a_depth_of_twenty():
    assert find_json(nested(20)) is not None
    assert find_json(nested(21)) is None
