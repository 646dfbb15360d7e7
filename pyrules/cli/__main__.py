from pyrules.cli import main

raise SystemExit(main())
