from gizzard.shell.main import main

raise SystemExit(main())
