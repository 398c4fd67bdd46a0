from capta.cli import main

main()
