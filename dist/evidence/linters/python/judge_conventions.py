"""Recognises the messages that ask for a change which a framework forbids, or which would be wrong."""

import functools
import os
import re

import astroid
from astroid import nodes
from pylint.checkers import utils

from judge_calls import SIGNATURE_KEEPERS, decorator_names
from uses import reads_of

# Files in which a tool looks for lower-case variables, and those variables: Sphinx, Gunicorn and Django.
SETTINGS = {r"conf\.py|gunicorn.*\.py": r"\w+", r".*urls\.py": r"app_name|handler\d{3}"}
# Documented, with an underscore only to keep clear of the user's fields: Django's models and named tuples.
PUBLIC_MEMBERS = {"_meta", "_state", "_default_manager", "_base_manager", "_field_defaults"}
NUMERICAL_PACKAGES = set("autograd cupy jax numpy pandas scipy sklearn statsmodels sympy tensorflow torch".split())
# `X`, `X_train`, `dW`, `log_T0`: capitals that stand alone, as those of matrices do.
NOTATION = re.compile(r"(?!.*[A-Z][a-z]{2})(?!.*[A-Z]{3})\w+")
QUERY_BUILDERS = {"filter", "where", "having", "join", "outerjoin", "and_", "or_", "not_", "case", "mask"}


def is_convention(message, node):
    """Whether the code behind a message is as it should be."""
    return any(test(node, message.msg) for test in TESTS.get(message.symbol, []))


def is_options_class(node, _text):
    """A `Meta` or `Config` inside a class holds options for a framework."""
    return node.name in ("Meta", "Config") and isinstance(node.parent, nodes.ClassDef)


def is_setting(node, _text):
    """The tool that reads the file chose the name."""
    if not isinstance(node, nodes.AssignName) or node.scope() is not node.root():
        return False
    file = os.path.basename(node.root().file)
    return any(re.fullmatch(files, file) and re.fullmatch(names, node.name) for files, names in SETTINGS.items())


def is_notation(node, _text):
    """Numerical code names its variables as the formulas do."""
    name = getattr(node, "attrname", None) or (node.name if isinstance(node, nodes.AssignName) else "")
    return bool(NOTATION.fullmatch(name)) and not name.islower() and is_numerical(node.root())


@functools.cache
def is_numerical(module):
    """By what it imports."""
    imports = (x for x in module.body if isinstance(x, (nodes.Import, nodes.ImportFrom)))
    return any((getattr(x, "modname", None) or x.names[0][0]).partition(".")[0] in NUMERICAL_PACKAGES for x in imports)


def builds_query(node, _text):
    """`column == None` makes SQL or a mask for an array, and `column is None` would silently make `False`."""
    parent = node.parent
    if isinstance(parent, nodes.Call):
        return parent.func.as_string().rpartition(".")[2] in QUERY_BUILDERS
    if isinstance(parent, nodes.Subscript):
        return parent.slice is node
    return isinstance(parent, (nodes.BinOp, nodes.UnaryOp)) and parent.op in ("&", "|", "~")


def has_given_signature(node, text):
    """The caller chose the parameters: a decorator's framework, a protocol, an absent base class, or a router."""
    function = node.frame()
    if not isinstance(function, nodes.FunctionDef):
        return False
    if decorator_names(function) - SIGNATURE_KEEPERS or re.fullmatch(r"__(?!init_|new_)\w+__", function.name):
        return True
    owner = function.parent.frame()
    if isinstance(owner, nodes.ClassDef) and not function.name.startswith("_") and not utils.has_known_bases(owner):
        return True
    return "request" in function.argnames()[:2] and re.search(r"'(request|args|kwargs)'", text) is not None


def is_callback(node, _text):
    """The function is handed to another, which chooses what to call it with."""
    function = node.frame()
    if not isinstance(function, nodes.FunctionDef) or function.is_method():
        return False
    uses = reads_of(function.name, function.parent.frame())
    return any(
        isinstance(x.parent, nodes.Keyword) or (isinstance(x.parent, nodes.Call) and x in x.parent.args) for x in uses
    )


def shadows_script_name(node, text):
    """The outer name exists only when the file is run as a script."""
    outer = node.root().locals.get(text.split("'")[1], [])
    return bool(outer) and all(is_in_main_block(x, text) for x in outer)


def is_in_main_block(node, _text):
    """The block that runs a file as a script is often written to stand alone."""
    return any(isinstance(x, nodes.If) and "__main__" in x.test.as_string() for x in node.node_ancestors())


def is_in_app_ready(node, _text):
    """Django's `AppConfig.ready` is the first place in which an app can import its models and signal handlers."""
    function = node.frame()
    return function.name == "ready" and "AppConfig" in " ".join(getattr(function.parent, "basenames", []))


def is_public_member(node, _text):
    """See PUBLIC_MEMBERS."""
    return getattr(node, "attrname", None) in PUBLIC_MEMBERS


def is_within_owner(node, _text):
    """An underscore keeps outsiders out: not the rest of the package, nor the class that has the member."""
    if not isinstance(node, (nodes.Attribute, nodes.AssignAttr)):
        return False
    cls = utils.node_frame_class(node)
    if cls is not None and (node.attrname in cls.locals or node.attrname in cls.instance_attrs):
        return True
    owner = utils.safe_infer(node.expr)
    return isinstance(owner, nodes.Module) and owner.name.partition(".")[0] == node.root().name.partition(".")[0]


def overrides_placeholder(node, _text):
    """A base method that takes only `*args, **kwargs` leaves the parameters to its subclasses."""
    inherited = (base.locals[node.name][0] for base in node.parent.frame().ancestors() if node.name in base.locals)
    return any(
        isinstance(x, nodes.FunctionDef) and x.args.vararg and x.args.kwarg and len(x.args.args or []) <= 1
        for x in inherited
    )


def is_overloaded(node, _text):
    """Pylint compares one overload of a method with another, and overloads need a body even if it only delegates."""
    namesakes = node.parent.frame().locals.get(node.name, [])
    return any(isinstance(x, nodes.FunctionDef) and "overload" in decorator_names(x) for x in namesakes)


def is_annotation(node, _text):
    """An annotation is no part of the function's body, so it does not run late."""
    return utils.is_node_in_type_annotation_context(node)


def asks_for_exact_type(node, _text):
    """`type(x) is T` leaves subclasses out on purpose, which `isinstance` would not."""
    return node.ops[0][0] in ("is", "is not")


def may_compare_functions(node, _text):
    """Parentheses were forgotten only if the other side is plain data."""
    sides = [utils.safe_infer(x) for x in (node.left, node.ops[0][1])]
    return not any(isinstance(x, astroid.Instance) for x in sides)


def is_qualname_slot(_node, text):
    """Python takes `__qualname__` out of a class's namespace, so a slot may have the name."""
    return "'__qualname__'" in text


def is_draw_type(_node, text):
    """Pylint deletes the `draw` parameter of a Hypothesis strategy, and with it the use of its type."""
    return text.startswith("Unused DrawFn imported from hypothesis")


TESTS = {
    "missing-class-docstring": [is_options_class],
    "invalid-name": [is_setting, is_notation],
    "redefined-builtin": [is_setting],
    "singleton-comparison": [builds_query],
    "unused-argument": [has_given_signature, is_callback],
    "redefined-outer-name": [shadows_script_name],
    "reimported": [is_in_main_block],
    "class-variable-slots-conflict": [is_qualname_slot],
    "import-outside-toplevel": [is_in_app_ready],
    "protected-access": [is_public_member, is_within_owner],
    "arguments-differ": [is_overloaded, overrides_placeholder],
    "signature-differs": [is_overloaded, overrides_placeholder],
    "useless-parent-delegation": [is_overloaded],
    "cell-var-from-loop": [is_annotation],
    "unidiomatic-typecheck": [asks_for_exact_type],
    "comparison-with-callable": [may_compare_functions],
    "unused-import": [is_draw_type],
}
