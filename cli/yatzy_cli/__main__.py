from yatzy_cli.main import main

main()
