"""Builds the functions and classes of an imported module only when Pylint first looks at them.

Pylint spends most of a short run on modules that it merely imports: building a class makes it infer the bases, which
imports more modules, and so on. The files under review are always built whole.
"""

import ast
import re

from astroid import MANAGER, builder, nodes, rebuilder

# What can be asked of a definition without its body.
KNOWN = frozenset("name parent lineno fromlineno end_lineno col_offset is_statement root statement frame".split())
GLOBAL = re.compile(r"\bglobal \w")
STORE = re.compile(r"\.\w+ *(?:[-+*/|&]?=[^=]|: [^=\n]+=|,[\w., ]*\.\w+ = )")


class Unbuilt:
    """Stands in for a definition's own class until anything more than KNOWN is asked of it."""

    def __getattribute__(self, name):
        if name in KNOWN:
            return object.__getattribute__(self, name)
        real = type(self).__bases__[1]
        if name == "__class__":
            return real
        if name == "_assign_nodes_in_scope":
            return []
        object.__setattr__(self, "__class__", real)
        self.__dict__.pop("finish")()
        return getattr(self, name)


UNBUILT = {x: type(x.__name__, (Unbuilt, x), {}) for x in (nodes.FunctionDef, nodes.AsyncFunctionDef, nodes.ClassDef)}


class LazyRebuilder(rebuilder.TreeRebuilder):
    def _get_position_info(self, node, parent):
        return None

    def visit_classdef(self, node, parent, newstyle=True):
        return self.postpone(super().visit_classdef, node, parent)

    def visit_functiondef(self, node, parent):
        return self.postpone(super().visit_functiondef, node, parent)

    def visit_asyncfunctiondef(self, node, parent):
        return self.postpone(super().visit_asyncfunctiondef, node, parent)

    def postpone(self, visit, node, parent):
        text = "\n".join(self._data[node.lineno - 1 : node.end_lineno])
        frame = parent.frame()
        if isinstance(frame, nodes.FunctionDef) or GLOBAL.search(text) or (isinstance(frame, nodes.ClassDef) and STORE.search(text)):
            return visit(node, parent)
        start = 0 if ast.get_docstring(node, clean=False) is None else 1
        node.body, body = node.body[:start], node.body[start:]
        built = visit(node, parent)
        built.finish = lambda: self.finish(built, body)
        built.__class__ = UNBUILT[type(built)]
        return built

    def finish(self, definition, body):
        self._import_from_nodes, self._delayed_assattr = imports, stores = [], []
        definition.body = [self.visit(statement, definition) for statement in body]
        post = builder.AstroidBuilder(MANAGER)
        for statement, global_names in imports:
            post.add_from_names_to_locals(statement, global_names)
        for store in stores:
            post.delayed_assattr(store)
        MANAGER.visit_transforms(definition)


def build_lazily(reviewed):
    whole = rebuilder.TreeRebuilder
    data_build = builder.AstroidBuilder._data_build

    def choose(self, data, modname, path):
        rebuilder.TreeRebuilder = whole if path is None or path in reviewed else LazyRebuilder
        return data_build(self, data, modname, path)

    builder.AstroidBuilder._data_build = choose
    visit = MANAGER._transform._visit
    MANAGER._transform._visit = lambda node: node if isinstance(node, Unbuilt) else visit(node)
