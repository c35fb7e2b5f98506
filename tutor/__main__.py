import sys


def main() -> int:
    # Most of a launch is this import, so an early Ctrl-C lands in it.
    try:
        from tutor.terminal import cli

        return cli.main()
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main())
