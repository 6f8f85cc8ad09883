"""One turn of a chat. `api/turn.py` has its three steps.

Recall stores the message (`branch`), and writes the models' prompts (`recollection`, `manager_input`).
Merge takes the reply of the `manager`, and makes one `commit` of it, with its `notes` on the last answer.
Then `remember` stores the new answer.
"""
