"""Each test makes a new app, and compiling its templates and routes again would take half the time.

Importing this makes every app in the process share that work.
"""

from flask import Flask
from jinja2 import FileSystemBytecodeCache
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
