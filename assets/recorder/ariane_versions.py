"""Tells an exception that another version of Python would not raise."""

from __future__ import annotations

import ast
import linecache
import re
import sys
import tokenize
from typing import Iterator

from ariane_names import names_in

# Each table goes by the minor version that has brought the thing: 10 stands for Python 3.10.
NEW_NAMES = {
    9: """functools.cache math.lcm math.nextafter math.ulp str.removeprefix str.removesuffix
        random.randbytes typing.Annotated ast.unparse asyncio.to_thread graphlib zoneinfo""",
    10: """itertools.pairwise int.bit_count Counter.total typing.TypeAlias typing.ParamSpec
        typing.TypeGuard typing.Concatenate dataclasses.KW_ONLY types.NoneType
        statistics.correlation statistics.covariance statistics.linear_regression""",
    11: """math.cbrt math.exp2 typing.Self typing.Never typing.LiteralString typing.NotRequired
        typing.Required typing.Unpack typing.TypeVarTuple typing.assert_never enum.StrEnum
        datetime.UTC contextlib.chdir operator.call sys.set_int_max_str_digits sys.exception
        asyncio.TaskGroup tomllib builtins.ExceptionGroup""",
    12: """itertools.batched math.sumprod int.is_integer random.binomialvariate typing.override
        turtle.teleport Turtle.teleport""",
    13: "copy.replace math.fma typing.ReadOnly typing.TypeIs os.process_cpu_count",
    14: "functools.Placeholder heapq.heappush_max heapq.heappop_max heapq.heapify_max",
}
NEW_IN_TYPE_ERRORS = {
    9: r"'(type|ABCMeta)' object is not subscriptable|for \|=?: 'dict' and 'dict'"
    r"|gcd(\(\) takes exactly| expected) 2 arguments",
    10: r"for \|: .*'(type|types\.GenericAlias|_GenericAlias|ABCMeta)'|zip\(\) takes no keyword"
    r"|dataclass\(\) got an unexpected keyword argument '(slots|kw_only)'"
    r"|(bisect|insort)\w*\(\) takes at most|'key' is an invalid keyword argument for (bis|ins)",
    11: r"_bytes\(\) missing required argument",
}
# These patterns are matched against the tokens of a statement, with a space between two of them.
NEW_STATEMENTS = {
    10: r"match [^=.].* :$|with \( .* as .* \) :$",
    11: r"except \*",
    12: r"type \w+ (\[.*\] )?=|(async )?(def|class) \w+ \[|.*UNCLOSED_FIELD.*CLOSING_STRING",
}
ANNOTATIONS_ARE_LAZY = 14

REMOVED_NAMES = """time.clock fractions.gcd collections.Iterable collections.Iterator
    collections.Callable collections.Mapping collections.MutableMapping collections.Sequence
    Thread.isAlive numpy.int numpy.float numpy.bool numpy.object numpy.product numpy.Inf
    numpy.NaN numpy.math numpy.alltrue""".split()
NOW_REFUSED = r"Exceeds the limit \(\d+( digits)?\) for integer string|Population must be a seq"

OF_PYTHON_2 = """builtins.xrange builtins.raw_input builtins.unicode builtins.basestring
    dict.has_key dict.iteritems dict.itervalues dict.iterkeys sys.maxint""".split()


def missing_names(exception: BaseException, tree: ast.Module) -> set[str]:
    """What Python says that it lacks, as `owner.name`."""
    message = str(exception)
    if isinstance(exception, ModuleNotFoundError):
        return {exception.name or ""}
    quoted = re.findall(r"'([\w.]+)'", message)
    if isinstance(exception, ImportError) and len(quoted) >= 2:
        return {f"{quoted[1]}.{quoted[0]}"}
    if isinstance(exception, AttributeError) and len(quoted) >= 2:
        return {f"{quoted[0]}.{quoted[1]}"}
    if isinstance(exception, NameError) and quoted:
        imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        starred = [node.module for node in imports if node.names[0].name == "*"]
        return {f"{module}.{quoted[0]}" for module in ("builtins", *starred)}
    return set()


def statements(file: str) -> Iterator[list[tokenize.TokenInfo]]:
    """The tokens of each logical line, as far as the file can be read."""
    skipped = (tokenize.COMMENT, tokenize.NL, tokenize.INDENT, tokenize.DEDENT)
    lines = iter(linecache.getlines(file))
    statement: list[tokenize.TokenInfo] = []
    try:
        for token in tokenize.generate_tokens(lambda: next(lines, "")):
            if token.type == tokenize.NEWLINE:
                yield statement
                statement = []
            elif token.type not in skipped:
                statement.append(token)
    except (tokenize.TokenError, SyntaxError):
        yield statement


def shape_of(token: tokenize.TokenInfo) -> str:
    """Before 3.12, an f-string ends at the first quote like its own, even inside its braces."""
    if token.type != tokenize.STRING:
        return token.string
    excess = token.string.count("{") - token.string.count("}")
    if excess > 0 and re.match("r?f", token.string, re.IGNORECASE):
        return "UNCLOSED_FIELD"
    return "CLOSING_STRING" if excess < 0 else "STRING"


def refused_statements(error: SyntaxError) -> list[str]:
    """The shape of the statement that holds the line of the error, if it can be found."""
    line = error.lineno or 0
    return [
        " ".join(map(shape_of, tokens))
        for tokens in statements(error.filename or "")
        if tokens and tokens[0].start[0] <= line <= tokens[-1].end[0]
    ]


def annotations_at(line: int | None, tree: ast.Module) -> list[ast.expr]:
    fields = ("annotation", "returns")
    found = (getattr(node, field, None) for node in ast.walk(tree) for field in fields)
    return [annotation for annotation in found if annotation and annotation.lineno == line]


def version_needed(exception: BaseException, line: int | None, tree: ast.Module) -> str | None:
    """The later Python, if any, that has what this one has refused."""
    missing = missing_names(exception, tree)
    minors = [minor for minor, names in NEW_NAMES.items() if missing & set(names.split())]
    if isinstance(exception, TypeError):
        message = str(exception)
        minors += [minor for minor, new in NEW_IN_TYPE_ERRORS.items() if re.search(new, message)]
    elif isinstance(exception, SyntaxError):
        for shape in refused_statements(exception):
            minors += [minor for minor, new in NEW_STATEMENTS.items() if re.match(new, shape)]
        if "f-string expression part cannot include" in str(exception):
            minors.append(12)
    elif missing & {f"builtins.{name}" for name in names_in(annotations_at(line, tree))}:
        minors.append(ANNOTATIONS_ARE_LAZY)
    later = [minor for minor in minors if minor > sys.version_info.minor]
    return f"3.{min(later)}" if later else None


def needs_earlier_version(exception: BaseException, tree: ast.Module) -> bool:
    is_removed = bool(missing_names(exception, tree).intersection(REMOVED_NAMES))
    return is_removed or re.match(NOW_REFUSED, str(exception)) is not None


def is_python_2(exception: BaseException, tree: ast.Module) -> bool:
    if isinstance(exception, SyntaxError):
        old_print = r"(.* : )?print (\w|>>)"
        return any(re.match(old_print, shape) for shape in refused_statements(exception))
    return bool(missing_names(exception, tree).intersection(OF_PYTHON_2))
