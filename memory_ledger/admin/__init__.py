"""Looking after stored memory: reading it, correcting it, copying it, mending it and sweeping it."""
