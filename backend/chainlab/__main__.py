from chainlab.cli import main

main()
