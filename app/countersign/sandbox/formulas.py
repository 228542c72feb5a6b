"""Reads formulas' signatures from their text, and runs one. A formula is never imported."""

import ast
import doctest
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, ValidationError

from countersign.errors import InputError
from countersign.forms import Field, Json
from countersign.sandbox.runner import Sandbox

_SIMPLE = {"float": "number", "int": "integer", "bool": "boolean", "str": "text"}


class Formula(BaseModel):
    name: str
    module: str
    title: str
    about: str
    arguments: list[Field]
    defaults: Json
    results: list[Field]
    examples: list[tuple[str, str]]

    def check(self, given: Json) -> Json:
        """The arguments, typed and within range."""
        names = [field.name for field in self.arguments]
        for name in given.keys() - set(names):
            raise InputError(f"{self.name} has no input {name!r}. It takes: {', '.join(names)}.")
        values = self.defaults | given
        if absent := [name for name in names if name not in values]:
            raise InputError(f"{self.name} needs {', '.join(absent)}.")
        return {field.name: field.parse(values[field.name]) for field in self.arguments}


@dataclass(frozen=True)
class Formulas:
    modules: Mapping[str, str]
    by_name: dict[str, Formula]
    broken: list[str]  # one message for each file that could not be read

    def find(self, name: str) -> Formula:
        if name not in self.by_name:
            known = f"There is no formula {name!r}. There are: {', '.join(self.by_name)}."
            raise InputError("\n".join([known, *self.broken]))
        return self.by_name[name]

    def run(self, sandbox: Sandbox, name: str, arguments: Json) -> Json:
        """A formula that returns a single value gives `{"value": ...}`."""
        formula = self.find(name)
        result = sandbox.call(self.modules, f"{formula.module}.{name}", formula.check(arguments))
        return result if isinstance(result, dict) else {"value": result}


def read_formulas(modules: Mapping[str, str]) -> Formulas:
    """Each public function that has a docstring is a formula."""
    return _read_formulas(tuple(sorted(modules.items())))


@lru_cache(maxsize=16)
def _read_formulas(sources: tuple[tuple[str, str], ...]) -> Formulas:
    trees, broken = {}, []
    for path, text in sources:
        try:
            trees[path.removesuffix(".py").replace("/", ".")] = ast.parse(text)
        except SyntaxError as error:
            broken.append(f"{path}, line {error.lineno}: {error.msg}")
    by_name = {}
    for module, tree in trees.items():
        for node in tree.body:
            if (
                isinstance(node, ast.FunctionDef)
                and node.name[0] != "_"
                and ast.get_docstring(node)
            ):
                try:
                    by_name[node.name] = _formula(node, _Scope(trees, module))
                except (ValueError, TypeError, ValidationError, RecursionError) as error:
                    broken.append(f"{module}, line {node.lineno}: {error}")
    return Formulas(dict(sources), by_name, broken)


@dataclass(frozen=True)
class _Scope:
    trees: dict[str, ast.Module]
    module: str

    def definition(self, name: str) -> "tuple[ast.AST, _Scope] | None":
        """What a module-level name stands for, through imports."""
        for node in self.trees[self.module].body:
            match node:
                case ast.ClassDef(name=defined) if defined == name:
                    return node, self
                case ast.Assign(targets=[ast.Name(id=defined)]) if defined == name:
                    return node.value, self
                case ast.ImportFrom(module=str(source)) if source in self.trees:
                    if any(alias.name == name for alias in node.names):
                        return _Scope(self.trees, source).definition(name)
        return None


def _formula(node: ast.FunctionDef, scope: _Scope) -> Formula:
    title, _, about = (ast.get_docstring(node) or "").partition("\n")
    parameters = node.args.args
    with_default = parameters[len(parameters) - len(node.args.defaults) :]
    returned = _type(node.returns, scope)
    examples = doctest.DocTestParser().get_examples(about)
    return Formula(
        name=node.name,
        module=scope.module,
        title=title.rstrip("."),
        about=about.partition(">>>")[0].strip(),
        arguments=[_field(p.arg, _type(p.annotation, scope)) for p in parameters],
        defaults={
            p.arg: ast.literal_eval(d)
            for p, d in zip(with_default, node.args.defaults, strict=True)
        },
        results=returned.get("record") or [_field("value", returned)],
        examples=[(example.source.strip(), example.want.strip()) for example in examples],
    )


def _field(name: str, described: Json) -> Field:
    return Field(name=name, **{key: value for key, value in described.items() if key != "record"})


def _type(node: ast.AST | None, scope: _Scope) -> Json:
    """An annotation as the properties of a Field. A dataclass also gives `record`, its fields."""
    match node:
        case ast.Name(id=name) if name in _SIMPLE:
            return {"kind": _SIMPLE[name]}
        case ast.Name(id=name) if found := scope.definition(name):
            return _type(*found)
        case ast.BinOp(left=inner, op=ast.BitOr(), right=ast.Constant(value=None)):
            return _type(inner, scope) | {"optional": True}
        case ast.Subscript(value=ast.Name(id="Annotated"), slice=ast.Tuple(elts=[inner, notes])):
            described: dict[str, Any] = ast.literal_eval(notes)
            return _type(inner, scope) | described
        case ast.Subscript(value=ast.Name(id="Literal"), slice=options):
            values = ast.literal_eval(options)
            choices = values if isinstance(values, tuple) else [values]
            return {
                "kind": "choice",
                "choices": {value: value.replace("_", " ") for value in choices},
            }
        case ast.Subscript(value=ast.Name(id="list"), slice=inner):
            item = _type(inner, scope)
            if "record" in item:
                return {"kind": "table", "columns": item["record"]}
            if item["kind"] == "choice":
                return item | {"kind": "choices"}
        case ast.ClassDef(body=body):
            annotated = [line for line in body if isinstance(line, ast.AnnAssign)]
            fields = [_field(ast.unparse(a.target), _type(a.annotation, scope)) for a in annotated]
            return {"kind": "data", "record": fields}
    return {"kind": "data"}
