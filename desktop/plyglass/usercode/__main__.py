import sys

from plyglass.usercode.host import main

if __name__ == "__main__":
    main(sys.argv[1:])
