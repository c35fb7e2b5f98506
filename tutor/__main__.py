import gc
import sys


def main() -> int:
    # Rulebooks and caches are many small objects that last, so collecting often finds nothing.
    gc.set_threshold(50_000, 20, 100)
    # Most of a launch is this import, so an early Ctrl-C lands in it.
    try:
        from tutor.terminal import cli

        return cli.main()
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main())
