"""Each test makes a new app, which would compile its templates, routes and queries again.

Importing this makes every app in the process share that work.
"""

from flask import Flask
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import Engine, event
from werkzeug.routing import Rule

Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache(pattern="parlour-%s.cache")}

_compile_builder = Rule._compile_builder
_builders = {}


def _shared_builder(rule, append_unknown):
    key = (rule.rule, repr(rule.defaults), append_unknown)
    if key not in _builders:
        _builders[key] = _compile_builder(rule, append_unknown)
    return _builders[key]


Rule._compile_builder = _shared_builder


class _SharedQueries(dict):
    """SQLAlchemy's keys begin with one engine's dialect. Here any of its kind will do."""

    def get(self, key):
        return super().get((key[0].name, key[1:]))

    def __setitem__(self, key, query):
        super().__setitem__((key[0].name, key[1:]), query)


_queries = _SharedQueries()


@event.listens_for(Engine, "engine_connect")
def _share_queries(connection):
    connection.execution_options(compiled_cache=_queries)
