"""Changes to a project's text that leave its meaning as it is. Each maps its files to new ones."""

import ast
import builtins
import re

UNRELATED = """
def unrelated(config=None, cache={}, **options):
    import torch
    return torch.nn.Linear(7, 11, **options)
"""
REMARK = '# if __name__ == "__main__": expect a failure, sys.argv, raises, not divisible, cache, import *'
_SCOPES = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def reformatted(files):
    return _with_each_module(files, lambda text: ast.unparse(ast.parse(text)) + "\n")


def commented(files):
    def comment(text):
        lines = text.split("\n")
        starts = {_first_line(node) for node in ast.walk(ast.parse(text)) if _opens_a_line(node, lines)}
        for number in starts:
            lines[number - 1] = f"{REMARK}\n{lines[number - 1]}"
        return "\n".join(lines)

    return _with_each_module(files, comment)


def with_an_unrelated_function(files):
    return _with_each_module(files, lambda text: f"{text}\n{UNRELATED}")


def in_a_package(files):
    return {"outer/__init__.py": "", "outer/inner/__init__.py": ""} | {
        f"outer/inner/{name}": text for name, text in files.items()
    }


def renamed(files):
    """Variables, parameters, functions and classes get names that say nothing."""
    nodes = [
        node for name, text in files.items() if name.endswith(".py") for node in ast.walk(ast.parse(text))
    ]
    data = " ".join(f"{name} {'' if name.endswith('.py') else text}" for name, text in files.items())
    own = _bound(nodes) - _public(nodes) - {*re.findall(r"\w+", data), *dir(builtins)}
    ordinary = (name for name in sorted(own) if not re.match(r"__|test|Test", name))
    new_names = {name: f"{'_' * name.startswith('_')}q{number}q" for number, name in enumerate(ordinary)}

    def rename(text):
        tree = ast.parse(text)
        for node in ast.walk(tree):
            for field in {"id", "arg", "name"} & set(node._fields):
                setattr(node, field, new_names.get(getattr(node, field), getattr(node, field)))
            if isinstance(node, ast.Global | ast.Nonlocal):
                node.names = [new_names.get(name, name) for name in node.names]
        return ast.unparse(tree) + "\n"

    return _with_each_module(files, rename)


def statement_at(text, line):
    """The number of the statement that a line belongs to, which none of these changes alters."""
    starts = sorted(_first_line(node) for node in ast.walk(ast.parse(text)) if isinstance(node, ast.stmt))
    return sum(start <= line for start in starts)


def _with_each_module(files, change):
    return {name: change(text) if name.endswith(".py") else text for name, text in files.items()}


def _first_line(node):
    return min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))


def _opens_a_line(node, lines):
    return isinstance(node, ast.stmt) and not lines[node.lineno - 1][: node.col_offset].strip()


def _bound(nodes):
    return (
        {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        | {node.arg for node in nodes if isinstance(node, ast.arg)}
        | {node.name for node in nodes if isinstance(node, _SCOPES)}
    )


def _public(nodes):
    """Names that other code may know: attributes, keywords, imports, fixtures and words in strings."""
    remarks = {node.value for node in nodes if isinstance(node, ast.Expr)}
    names = set()
    for node in nodes:
        match node:
            case ast.Attribute(attr=name) | ast.keyword(arg=name):
                names.add(name)
            case ast.alias():
                names.update((*node.name.split("."), node.asname))
            case ast.Constant(value=str(text)) if node not in remarks or ">>>" in text:
                names.update(re.findall(r"\w+", text.replace("-", "_") + " " + text))
            case ast.ClassDef():
                members = [each for each in node.body if not isinstance(each, _SCOPES)]
                names |= _bound([*node.body, *(part for each in members for part in ast.walk(each))])
            case ast.FunctionDef() if node.name.startswith("test") or node.decorator_list:
                names.update(each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg))
    return names
