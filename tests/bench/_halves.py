"""The two halves of a set of samples: one to develop on, and one of which only figures are seen."""

from zlib import crc32


def is_held_out(name):
    return crc32(name.encode()) % 2 == 1
