"""Python's own turtle, with no window and no waiting.

Only the layer that speaks to Tk is replaced. Positions, headings and errors stay the module's own.
"""

from __future__ import annotations

import functools
import sys
import types
from typing import Any, Callable

from ariane_colours import is_colour, plain_colour
from ariane_stream import Stream

# Later strokes are left out, and the picture says so.
MOST_STROKES = 100_000
WINDOW_SIZE = (960, 810)

# With no argument, these orders only ask for a setting.
SETTINGS = "color pencolor fillcolor pensize width bgcolor bgpic".split()
EVENTS = "onclick onscreenclick onkey onkeypress onkeyrelease ontimer ondrag onrelease".split()
UNDRAWN = [*SETTINGS, *EVENTS, "begin_fill", "dot", "stamp", "write", "undo", "save"]


class NoWindow:
    """Stands for any part of Tk, and takes any order."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, _: str) -> NoWindow:
        return self

    def __call__(self, *_: object, **__: object) -> NoWindow:
        return self


class NeverRaised(Exception):
    """Stands for Tk's error, which the module watches for."""


def returning(value: object) -> Callable[..., object]:
    return lambda *_, **__: value


def load_without_tk(load: Callable[[], None]) -> None:
    """A program that imports tkinter itself still gets the true one."""
    stand_in = types.ModuleType("tkinter")
    vars(stand_in).update(__getattr__=returning(NoWindow), TclError=NeverRaised)
    true_one = sys.modules.get("tkinter")
    sys.modules["tkinter"] = stand_in
    try:
        load()
    finally:
        del sys.modules["tkinter"]
        if true_one:
            sys.modules["tkinter"] = true_one


def start_screen(screen: Any, canvas: object) -> None:
    screen.cv = canvas
    screen.canvwidth, screen.canvheight = WINDOW_SIZE
    screen.xscale = screen.yscale = 1.0


def background(screen: Any, colour: str | None = None) -> str:
    screen.background = colour or getattr(screen, "background", "white")
    return str(screen.background)


def kind_of_move(pen: Any) -> str:
    """A shape that is filled with the pen up still gets its outline."""
    if pen.filling():
        return "stroke"
    if not pen._drawing:
        return "jump"
    rubs_out = plain_colour(pen._pencolor) == plain_colour(background(pen.screen))
    return "rubbing" if rubs_out else "stroke"


def start_line(pen: Any, *_: object) -> None:
    pen.currentLine = [pen._position]


def load_without_window(turtle: Any, load: Callable[[], None]) -> None:
    load_without_tk(load)
    screen = turtle.TurtleScreenBase
    for name, member in list(vars(screen).items()):
        if not name.startswith("__") and isinstance(member, (types.FunctionType, staticmethod)):
            setattr(screen, name, returning(None))
    screen.__init__ = start_screen
    screen._iscolorstring = lambda _, text: is_colour(text)
    screen._bgcolor = background
    screen._window_size = returning(WINDOW_SIZE)
    screen._write = lambda _, position, *__: (None, position[0])
    screen.textinput = lambda _, title, prompt: input(prompt)
    screen.numinput = lambda _, title, prompt, *__, **___: float(input(prompt))
    # A screen that traces nothing has no animation.
    turtle.TurtleScreen._tracing = property(returning(0), lambda *_: None)
    turtle.TurtleScreen.update = turtle.TurtleScreen.save = returning(None)
    turtle._Screen.setup = returning(None)
    turtle.RawTurtle._newLine = start_line
    turtle._Root = NoWindow
    # A turtle may be put on any canvas, which is left as it is.
    turtle.Canvas = object


class TurtleRecorder:
    def __init__(self, stream: Stream, lock: Any) -> None:
        self.stream = stream
        self.lock = lock
        self.strokes = 0
        self.named_orders: set[str] = set()
        self.pens_that_drew: set[int] = set()

    def amend(self, turtle: Any, load: Callable[[], None]) -> None:
        load_without_window(turtle, load)
        follow(turtle.RawTurtle, "_goto", self.note_move)
        follow(turtle.RawTurtle, "_clear", self.note_clearing)
        follow(turtle.TurtleScreen, "clear", lambda _: self.erase())
        for owner in (turtle.RawTurtle, turtle.TurtleScreen):
            for order in filter(functools.partial(hasattr, owner), UNDRAWN):
                follow(owner, order, functools.partial(self.note_order, order, turtle.__file__))

    def send(self, line: object) -> None:
        with self.lock:
            self.stream.send_value(line)

    def note_move(self, pen: Any, end: Any) -> None:
        start, screen, kind = pen._position, pen.screen, kind_of_move(pen)
        if start == end:
            return
        ends = [start[0], start[1], end[0], end[1]]
        scales = [screen.xscale, screen.yscale] * 2
        ends = [round(float(length) * scale, 4) for length, scale in zip(ends, scales)]
        # JSON has no infinity, and no screen shows a point that is so far off.
        if not all(abs(length) < 1e9 for length in ends):
            return
        self.strokes += 1
        if kind != "jump":
            self.pens_that_drew.add(id(pen))
        if self.strokes <= MOST_STROKES:
            self.send({"turtle": {kind: ends}})
        elif self.strokes == MOST_STROKES + 1:
            self.send({"turtle": "too_many_strokes"})

    def note_clearing(self, pen: Any) -> None:
        if id(pen) in self.pens_that_drew:
            self.erase()

    def erase(self) -> None:
        if self.pens_that_drew:
            self.pens_that_drew.clear()
            self.send({"turtle": "erased"})

    def note_order(self, order: str, module_file: str, _: object, *arguments: object) -> None:
        """The module gives some of these orders to itself."""
        is_given = sys._getframe(2).f_code.co_filename != module_file
        is_question = order in SETTINGS and not arguments
        if is_given and not is_question and order not in self.named_orders:
            self.named_orders.add(order)
            self.send({"turtle": {"undrawn": order}})


def follow(owner: Any, name: str, note: Callable[..., None]) -> None:
    """Gives `note` the arguments of a method, just before each of its calls."""
    method = getattr(owner, name)

    @functools.wraps(method)
    def noted(*arguments: object, **options: object) -> object:
        note(*arguments, *options.values())
        return method(*arguments, **options)

    setattr(owner, name, noted)
