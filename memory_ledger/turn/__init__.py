"""One turn of a chat. Recall opens it (`opening`, `briefing`), a manager's proposal is merged
(`merging`), and Remember stores the answer (`closing`)."""
