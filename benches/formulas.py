"""Unsatisfiable formulas of adjustable size, from combinatorics and from circuits."""

import itertools
import math
import random
from collections.abc import Sequence

Clauses = list[list[int]]
# The wires of a binary number, from the lowest bit.
Word = list[int]


def dimacs(clauses: Clauses) -> str:
    variables = max(abs(literal) for clause in clauses for literal in clause)
    return f"p cnf {variables} {len(clauses)}\n" + "".join(map(line, clauses))


def line(numbers: Sequence[int]) -> str:
    return " ".join(map(str, [*numbers, 0])) + "\n"


def pigeonhole(holes: int) -> Clauses:
    rows = [[p * holes + h + 1 for h in range(holes)] for p in range(holes + 1)]
    pairs = itertools.combinations(rows, 2)
    return rows + [[-a, -b] for one, other in pairs for a, b in zip(one, other, strict=True)]


def random_3sat(variables: int) -> Clauses:
    rng = random.Random(1)
    return [
        [v * rng.choice((1, -1)) for v in rng.sample(range(1, variables + 1), 3)]
        for _ in range(variables * 9 // 2)
    ]


def parity(bits: int) -> Clauses:
    """The bits sum to 0 when added in one order, and to 1 in another."""
    clauses: Clauses = []
    fresh = itertools.count(bits + 1)
    for sign in (1, -1):
        total, *rest = random.Random(sign + 2).sample(range(1, bits + 1), bits)
        for bit in rest:
            a, total = total, next(fresh)
            clauses += [[-a, -bit, -total], [a, bit, -total]]
            clauses += [[a, -bit, total], [-a, bit, total]]
        clauses.append([sign * total])
    return clauses


def van_der_waerden(length: int) -> Clauses:
    """Two colours on 1 to `length`, with no red progression of 3 and no blue one of 11."""
    return [
        [sign * (first + index * gap) for index in range(terms)]
        for sign, terms in ((1, 3), (-1, 11))
        for gap in range(1, length)
        for first in range(1, length + 1 - (terms - 1) * gap)
    ]


class Circuit:
    """Gates, each as the clauses that define its output. A wire is a literal."""

    def __init__(self) -> None:
        self.wires = itertools.count(1)
        self.false = next(self.wires)
        self.clauses: Clauses = [[-self.false]]

    def inputs(self, bits: int) -> Word:
        return list(itertools.islice(self.wires, bits))

    def both(self, a: int, b: int) -> int:
        out = next(self.wires)
        self.clauses += [[-out, a], [-out, b], [out, -a, -b]]
        return out

    def either(self, a: int, b: int) -> int:
        return -self.both(-a, -b)

    def differ(self, a: int, b: int) -> int:
        out = next(self.wires)
        self.clauses += [[-out, a, b], [-out, -a, -b], [out, -a, b], [out, a, -b]]
        return out

    def choose(self, condition: int, then: int, otherwise: int) -> int:
        return self.either(self.both(condition, then), self.both(-condition, otherwise))

    def add(self, one: Word, other: Word) -> Word:
        """A ripple-carry adder. The sum has one more bit."""
        total, carry = [], self.false
        for a, b in zip(one, other, strict=True):
            half = self.differ(a, b)
            total.append(self.differ(half, carry))
            carry = self.either(self.both(a, b), self.both(half, carry))
        return [*total, carry]

    def multiply(self, one: Word, other: Word) -> Word:
        low, high = [], [self.false] * len(one)
        for bit in other:
            lowest, *high = self.add(high, [self.both(a, bit) for a in one])
            low.append(lowest)
        return low + high

    def compare(self, word: Word, pairs: Sequence[tuple[int, int]]) -> Word:
        """A network that puts the bits at each pair of positions in order."""
        bits = list(word)
        for i, j in pairs:
            bits[i], bits[j] = self.both(bits[i], bits[j]), self.either(bits[i], bits[j])
        return bits

    def miter(self, one: Word, other: Word) -> Clauses:
        """The circuit, and the claim that the two words differ."""
        differences = [self.differ(a, b) for a, b in zip(one, other, strict=True)]
        return [*self.clauses, differences]


def multipliers(bits: int) -> Clauses:
    """A times B is not B times A."""
    circuit = Circuit()
    a, b = circuit.inputs(bits), circuit.inputs(bits)
    return circuit.miter(circuit.multiply(a, b), circuit.multiply(b, a))


def factoring(bits: int) -> Clauses:
    """Two numbers of so many bits multiply to a prime that has one bit less than both together."""
    odd = itertools.count(3 * 4 ** (bits - 1) // 2 + 1, 2)
    prime = next(n for n in odd if all(n % d for d in range(3, math.isqrt(n) + 1, 2)))
    circuit = Circuit()
    product = circuit.multiply(circuit.inputs(bits), circuit.inputs(bits))
    return circuit.clauses + [[w if prime >> i & 1 else -w] for i, w in enumerate(product)]


def sorters(bits: int) -> Clauses:
    """Bubble sort and odd-even transposition sort disagree on some bits."""
    bubble = [(i, i + 1) for end in range(bits - 1, 0, -1) for i in range(end)]
    odd_even = [(i, i + 1) for turn in range(bits) for i in range(turn % 2, bits - 1, 2)]
    circuit = Circuit()
    word = circuit.inputs(bits)
    return circuit.miter(circuit.compare(word, bubble), circuit.compare(word, odd_even))


def queues(cycles: int) -> Clauses:
    """Bounded model checking: a shift register and a ring buffer disagree within so many cycles."""
    depth, width = 8, 4
    circuit = Circuit()
    empty = [circuit.false] * width
    register, ring = [empty] * depth, [empty] * depth
    pointer = [-circuit.false] + [circuit.false] * (depth - 1)
    shifted: Word = []
    buffered: Word = []

    def load(condition: int, new: Word, old: Word) -> Word:
        return [circuit.choose(condition, a, b) for a, b in zip(new, old, strict=True)]

    for _ in range(cycles):
        push, *data = circuit.inputs(1 + width)
        register = [load(push, new, old) for new, old in itertools.pairwise([data, *register])]
        ring = [
            load(circuit.both(push, here), data, old)
            for here, old in zip(pointer, ring, strict=True)
        ]
        pointer = load(push, [pointer[-1], *pointer[:-1]], pointer)
        oldest = empty
        for here, word in zip(pointer, ring, strict=True):
            oldest = load(here, word, oldest)
        shifted += register[-1]
        buffered += oldest
    return circuit.miter(shifted, buffered)
