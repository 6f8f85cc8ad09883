"""Looking after stored memory: export, import, backups, repair, sweeps and corrections."""
