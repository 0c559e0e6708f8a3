"""`python -m palpite`, which unlike the installed command holds no path of its own."""

from palpite.cli.main import main

if __name__ == "__main__":  # A worker process imports this too.
    main()
