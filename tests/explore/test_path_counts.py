from collections import Counter

import networkx
import numpy as np
import pytest

from capta.explore.path_counts import path_counts, published, triangles_at
from capta.explore.wording import Statement, sentences


@pytest.mark.parametrize("seed", range(12))
def test_path_counts_equal_those_of_networkx(seed):
    graph = (
        networkx.gnp_random_graph(14, 0.1 + 0.05 * seed, seed)
        if seed % 3
        else networkx.barabasi_albert_graph(25, 3, seed)
    )
    matrix = networkx.to_scipy_sparse_array(graph, dtype=float)
    assert triangles_at(matrix).tolist() == list(networkx.triangles(graph).values())
    for start in (0, 7):
        counts = path_counts(matrix, start, 4, triangles_at(matrix))
        for end in set(graph) - {start}:
            lengths = Counter(len(path) - 1 for path in networkx.all_simple_paths(graph, start, end, 4))
            assert [count[end] for count in counts] == [lengths[length] for length in (1, 2, 3, 4)]
        assert not any(count[start] for count in counts)


def test_the_published_measure():
    assert published([np.array([1.0, 0]), np.array([2.0, 0]), np.array([3.0, 0])]).tolist() == [
        (1 + 2 / 2 + 3 / 3) / 7,
        0,
    ]


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        (["A|place of birth|X", "B|place of birth|X"], ["Both A and B were born in X"]),
        (["A|depicts|X", "B|depicts|X"], ["Both A and B depict X"]),
        (["W|creator|A", "W|depicts|X"], ["W was made by A and depicts X"]),
        (["W|formerly attributed to|A"], ["W is formerly attributed to A"]),
        (["A|patron|X", "A|patron|Y"], ["The patron of A is X and Y"]),
        (["A|has keeper|X"], ["The keeper of A is X"]),
        (["A|was restored by|X"], ["A was restored by X"]),
    ],
)
def test_any_property_is_worded_from_its_label(statements, expected):
    assert sentences(Statement(*one.split("|")) for one in statements) == expected
