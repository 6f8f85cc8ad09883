"""The core memory: a model proposes changes, and this code decides. It stores nothing.

`proposal` reads the model's reply. `merge` takes each change in turn: `quotes` and `utterance` say
whether the user's words support it, and `field_edit` makes it in a `draft`, which keeps to the `schema`.
"""
