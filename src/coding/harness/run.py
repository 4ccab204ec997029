"""Runs a beginner's file, and speaks the referee's lines for it. `python -c` is given this text.

The first line of its input is the file's text, as JSON.
"""

import io
import json
import sys
import traceback
import types
from typing import Any, Dict

file = sys.argv[1]
answers = sys.stdout
requests = map(json.loads, sys.stdin)
notes: Dict[str, Any] = {"marks": []}


def reply(answer: Dict[str, Any]) -> None:
    # A set is as good as a list.
    print(json.dumps(answer, default=list, allow_nan=False), file=answers, flush=True)


def fault_of(error: Exception) -> Dict[str, Any]:
    lines = [at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == file]
    line = error.lineno if isinstance(error, SyntaxError) else (lines or [0])[-1]
    words = error.msg if isinstance(error, SyntaxError) else error
    return {"fault": f"{type(error).__name__}: {words}", "line": line}


def say(*words: object) -> None:
    notes["say"] = " ".join(map(str, words))


def mark(x: object, y: object) -> None:
    notes["marks"].append([x, y])


def call(name: str, *values: object) -> object:
    return eval(name, names)(*values)


# What the file prints or reads must not mix with the referee's lines.
sys.stdout = sys.stderr
sys.stdin = io.StringIO()
names = vars(sys.modules.setdefault("bot", types.ModuleType("bot")))
names.update(__file__=file, say=say, mark=mark)
try:
    exec(compile(next(requests), file, "exec"), names)
except Exception as error:
    reply({**fault_of(error), "fatal": True})
    sys.exit()
for request in requests:
    notes = {"marks": []}
    try:
        if "call" in request:
            reply({"result": call(request["call"], *request["arguments"])})
        elif "view" in request:
            move = call("play", request["view"])
            reply({"move": "" if move is None else str(move), **notes})
    except Exception as error:
        reply(fault_of(error))
