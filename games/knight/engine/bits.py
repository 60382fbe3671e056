"""A set of square numbers has two forms: the bits of one integer, or a row of digits.

Bits move and merge whole sets at once. Digits read and write one square in constant time.
"""

from collections.abc import Iterator

OUT, IN = b"01"


def to_digits(bits: int, length: int) -> bytearray:
    return bytearray(f"{bits:0{length}b}"[::-1], "ascii")


def to_bits(digits: bytes | bytearray) -> int:
    return int(digits[::-1], 2)


def members(digits: bytearray) -> Iterator[int]:
    number = -1
    while (number := digits.find(IN, number + 1)) >= 0:
        yield number
