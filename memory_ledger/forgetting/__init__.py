"""Every way of forgetting takes one path: `selector` finds what holds it, `places` takes that out of
everywhere by `hiding` or `erasure`, and `receipt` tells of what is now gone.

A user starts it in a chat (`requests`), and time does too (`retention`, `patrol`).
"""
