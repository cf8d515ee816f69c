from chinwag.cli.main import main

main()
