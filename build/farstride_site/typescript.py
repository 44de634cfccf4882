"""Writes `web/types/messages.d.ts` from the types in `farstride.messages`: `python -m farstride_site.typescript`.

It reads their source rather than importing them, so that the names of aliases and every docstring come along.
"""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

from farstride import messages
from farstride.engine.resources import folder

PREFACE = """// Made by `uv run python -m farstride_site.typescript` from py/farstride/messages/. Don't edit it.
// biome-ignore-all format: it is generated
"""
PLAIN = {
    "str": "string",
    "int": "number",
    "float": "number",
    "bool": "boolean",
    "object": "unknown",
    "Any": "any",
}


def declarations() -> str:
    """Every `TypedDict` as a global interface, and every alias as a global type."""
    lines = [PREFACE]
    for file in sorted(Path(messages.__file__).parent.glob("[!_]*.py")):
        module = ast.parse(file.read_text("utf-8"))
        lines += [f"// {file.name}: {ast.get_docstring(module)}", ""]
        for statement, comment in _documented(module.body):
            if isinstance(statement, ast.ClassDef):
                lines += [f"/** {ast.get_docstring(statement)} */", *_interface(statement), ""]
            elif isinstance(statement, ast.AnnAssign) and statement.value:
                lines += [*comment, f"type {ast.unparse(statement.target)} = {_type(statement.value)};", ""]
    return "\n".join(lines)


def _documented(body: Sequence[ast.stmt]) -> Iterator[tuple[ast.stmt, list[str]]]:
    """Each statement, with the docstring that follows it as a comment, if one does."""
    for statement, following in zip(body, [*body[1:], None], strict=True):
        match following:
            case ast.Expr(ast.Constant(str(text))):
                yield statement, [f"/** {text} */"]
            case _:
                yield statement, []


def _interface(typed_dict: ast.ClassDef) -> Iterator[str]:
    bases = [name for base in typed_dict.bases if (name := ast.unparse(base)) != "TypedDict"]
    all_optional = "total=False" in map(ast.unparse, typed_dict.keywords)
    yield f"interface {typed_dict.name}{' extends ' * bool(bases)}{', '.join(bases)} {{"
    for key, comment in _documented(typed_dict.body):
        if isinstance(key, ast.AnnAssign):
            optional = all_optional or ast.unparse(key.annotation).startswith("NotRequired[")
            yield from (f"  {line}" for line in comment)
            yield f"  {ast.unparse(key.target)}{'?' * optional}: {_type(key.annotation)};"
    yield "}"


def _type(node: ast.expr) -> str:
    """A Python annotation in TypeScript."""
    match node:
        case ast.Constant(None):
            return "null"
        case ast.Name(name) | ast.Constant(str(name)):
            return PLAIN.get(name, name)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{_type(left)} | {_type(right)}"
        case ast.Subscript(ast.Name(generic), inner):
            return _generic(generic, inner.elts if isinstance(inner, ast.Tuple) else [inner])
    raise ValueError(f"{ast.unparse(node)} has no TypeScript")


def _generic(name: str, arguments: Sequence[ast.expr]) -> str:
    """The TypeScript of `name[arguments]`. `Annotated[built, sent]` is what the page is sent."""
    if name == "Literal":
        return " | ".join(f'"{ast.literal_eval(one)}"' for one in arguments)
    types = [_type(one) for one in arguments]
    match name:
        case "NotRequired" | "Annotated":
            return types[-1]
        case "list" | "Sequence":
            return f"({types[0]})[]" if " | " in types[0] else f"{types[0]}[]"
        case "tuple":
            return f"[{', '.join(types)}]"
        case "dict":
            return f"Record<{', '.join(types)}>"
    raise ValueError(f"{name}[…] has no TypeScript")


def declarations_file() -> Path:
    return folder("web") / "types" / "messages.d.ts"


if __name__ == "__main__":
    declarations_file().write_text(declarations(), "utf-8", newline="\n")
