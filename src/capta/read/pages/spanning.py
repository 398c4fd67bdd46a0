"""Finds the rows that belong to no column, such as a title, although the gutter between the columns runs through them.

A gutter can run through a title's word space, or past a short title, caption or footer.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import median

from capta.read.lines import is_ended
from capta.read.pages.page import BAND, LARGER, SMALLER, Word, WordRow

_LONGEST = 5  # rows; a longer stretch beside a gutter is a column's own


class Strip:
    """Holds a region's rows, and the words on each side of a vertical strip of white that runs through some."""

    def __init__(self, rows: list[WordRow], numbers: range, x: float, em: float) -> None:
        self.rows, self.numbers, self.em = rows, numbers, em
        self.left = {number: [word for word in rows[number] if word.left < x] for number in numbers}
        self.right = {number: [word for word in rows[number] if word.left >= x] for number in numbers}
        self.edges = [self._edge(side) for side in (self.left, self.right)]
        steps = sorted(b - a for a, b in pairwise(words[0].baseline for words in self.left.values() if words))
        self.leading = steps[len(steps) // 4] if steps else em

    def _edge(self, side: dict[int, WordRow]) -> float:
        """Returns where most rows on one side of the strip begin."""
        starts = [words[0].left for words in side.values() if words]
        tally = Counter(round(4 * start / self.em) for start in starts)
        return max(reversed(starts), key=lambda start: tally[round(4 * start / self.em)], default=0)

    def beside_columns(self) -> Iterator[list[int]]:
        """Yields the numbers of each run of rows in which the strip may lie between two columns."""
        for crosses, run in groupby(self.numbers, key=self._crosses):
            if not crosses:
                stretches = self._stretches(list(run))
                spanning = self._spanning(stretches)
                for spans, group in groupby(enumerate(stretches), key=lambda pair: pair[0] in spanning):
                    if not spans:
                        yield [number for _, stretch in group for number in stretch]

    def _crosses(self, number: int) -> bool:
        """Tells whether the strip is a mere space between two words of this row."""
        left, right = self.left[number], self.right[number]
        if not left or not right:
            return False
        gap, size = right[0].left - left[-1].right, min(left[-1].size, right[0].size)
        if size > LARGER * self.em and gap < 0.45 * size:
            return True
        usual = median(word.left - before.right for before, word in pairwise(self.rows[number]))
        return abs(right[0].left - self.edges[1]) > self.em / 4 and gap < min(1.2 * usual, self.em)

    def _has_gap_above(self, number: int) -> bool:
        """Tells whether a band of white runs across the region above this row."""
        if not 0 < number < len(self.rows):
            return True
        return self.rows[number][0].baseline - self.rows[number - 1][0].baseline > BAND * self.leading

    def _stretches(self, numbers: list[int]) -> list[list[int]]:
        stretches: list[list[int]] = []
        for number in numbers:
            if not stretches or self._has_gap_above(number):
                stretches.append([])
            stretches[-1].append(number)
        return stretches

    def _spanning(self, stretches: list[list[int]]) -> set[int]:
        """Returns the indexes of the stretches that stand above, below or between the columns."""
        set_apart = [self._is_set_apart(stretch) for stretch in stretches]
        spanning: set[int] = set()
        for is_set_apart, group in groupby(range(len(stretches)), key=set_apart.__getitem__):
            indexes = list(group)
            if is_set_apart and len(indexes) < len(stretches):
                above = [number for stretch in stretches[: indexes[0]] for number in stretch]
                below = [number for stretch in stretches[indexes[-1] + 1 :] for number in stretch]
                if not below or (
                    self._fills_both_sides(below[:3]) and (not above or self._stop_together(above, below[0]))
                ):
                    spanning.update(indexes)
        return spanning

    def _stop_together(self, above: list[int], resumes: int) -> bool:
        """Tells whether both columns `above` stop to make room for the rows between them and the row `resumes`."""
        between = list(range(above[-1] + 1, resumes))
        if self._fills_both_sides(between) or not self._fills_both_sides(above[-4:]):
            return False
        first = self.rows[between[0]][0]
        is_heading = first.size > LARGER * self.em or first.bold
        ends = [self.right[number][-1].text for number in above if self.right[number]]
        return not is_heading or any(map(is_ended, ends[-4:]))  # no heading spans the columns in mid-sentence

    def _fills_both_sides(self, numbers: list[int]) -> bool:
        return all(any(side[number] for number in numbers) for side in (self.left, self.right))

    def _is_set_apart(self, stretch: list[int]) -> bool:
        """Tells whether a few rows stand on one side of the strip alone, and are not that column's running text."""
        if len(stretch) > _LONGEST or self._fills_both_sides(stretch):
            return False
        if len(stretch) <= 2 and not (self._has_gap_above(stretch[0]) and self._has_gap_above(stretch[-1] + 1)):
            return True  # it is the short end of a paragraph that spans the columns
        return not any(self._is_running(self.rows[number][0]) for number in stretch)

    def _is_running(self, first: Word) -> bool:
        """Tells whether a row that begins with this word is set as running text is."""
        is_flush = any(-self.em / 2 < first.left - edge < 2 * self.em for edge in self.edges)
        # OCR only estimates sizes.
        smallest, largest = (SMALLER, LARGER) if first.quality is None else (0.7, 1.4)
        return is_flush and not first.bold and smallest < first.size / self.em < largest
