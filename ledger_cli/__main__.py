from ledger_cli.cli import main

raise SystemExit(main())
