"""Reads the layers of a network of KataGo's.

A file is a list of layers. Each is some words, such as its name and sizes, and then arrays of
little-endian floats that each begin with @BIN@.
"""

import gzip
from math import prod
from pathlib import Path
from typing import Any

import torch

MARK = b"@BIN@"

Tensor = Any


class Layers:
    """Each method reads the file's next layer."""

    def __init__(self, path: Path) -> None:
        self.content = gzip.decompress(path.read_bytes())
        self.offset = 0

    def words(self) -> list[str]:
        """Those before the next array."""
        return self.content[self.offset : self.content.index(MARK, self.offset)].decode().split()

    def _array(self, *shape: int) -> Tensor:
        start = self.content.index(MARK, self.offset) + len(MARK)
        self.offset = start + 4 * prod(shape)
        floats = bytearray(self.content[start : self.offset])
        return torch.frombuffer(floats, dtype=torch.float32).view(shape)

    def kernel(self) -> Tensor:
        """By row, column, input channel and output channel."""
        return self._array(*map(int, self.words()[-6:-2]))

    def matrix(self) -> Tensor:
        return self._array(*map(int, self.words()[-2:]))

    def biases(self) -> Tensor:
        return self._array(int(self.words()[-1]))

    def normalisation(self) -> tuple[Tensor, Tensor]:
        """As the factor and the offset that it comes to."""
        size, epsilon, has_scale, has_bias = self.words()[-4:]
        mean, variance = self._array(int(size)), self._array(int(size))
        scale = self._array(int(size)) if has_scale == "1" else 1
        bias = self._array(int(size)) if has_bias == "1" else 0
        factor = scale / (variance + float(epsilon)).sqrt()
        return factor, bias - mean * factor
