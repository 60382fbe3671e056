from dataclasses import replace

import pytest
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

from games.guess.core.engine.tree import Node, Tree
from games.guess.core.store.editor import Editor
from games.guess.core.store.transfer import add_tree, load_tree
from games.guess.core.store.trees import every_tree, tree_label
from tests.support.tree_files import PETS, chain


def stored(family, tree):
    with family.db.write() as session:
        slug = add_tree(session, tree, None)
    with family.db.read() as session:
        return load_tree(session, tree_label(session, slug))


def test_a_tree_comes_back_as_it_went_in(family):
    assert stored(family, PETS) == PETS


def test_a_second_copy_is_a_new_tree_with_its_own_name(family):
    stored(family, PETS)
    assert stored(family, PETS) == replace(PETS, name="Pets 2")


def test_a_tree_without_a_history_is_given_its_first_line(family):
    assert [line.kind for line in stored(family, Tree("Empty")).history] == ["start"]


def test_new_ids_follow_those_that_came_with_the_tree(family):
    with family.db.write() as session:
        tree = Editor(session, add_tree(session, PETS, None))
        assert tree.new_id() > max(node.id for node in PETS.nodes)


def test_a_chain_ten_thousand_deep_is_stored_whole(family):
    deep = chain(10_000)
    assert stored(family, deep).nodes == deep.nodes


def test_a_tree_that_fails_part_way_leaves_nothing_behind(family):
    before = len(every_tree(family.db))
    with pytest.raises(IntegrityError):
        stored(family, replace(PETS, nodes=[*PETS.nodes, Node(9, 99, True, None, 1)]))
    assert len(every_tree(family.db)) == before


def test_postgres_does_not_scan_a_big_tree_with_plans_made_for_a_small_one(postgres_family):
    with postgres_family.db.write() as session:
        session.execute(text("TRUNCATE tree CASCADE"))
        add_tree(session, PETS, None)
    with postgres_family.db.write() as session:
        session.execute(text("ANALYZE"))
    stored(postgres_family, chain(10))
    with postgres_family.db.write() as session:
        add_tree(session, chain(2_000), None)
        session.execute(text("SET CONSTRAINTS ALL IMMEDIATE"))
        scanned = session.scalar(text("SELECT sum(seq_tup_read) FROM pg_stat_xact_user_tables"))
    assert scanned < 100_000
