#!/usr/bin/env python3
"""An adapter for the protocol of protocol.md. Its engine is another program, with one rule fault planted.

    dune-rules run --engine "python3 docs/adapter.py dune-rules serve"

To adapt a real engine, replace `ask` with calls to it.
"""

import json
import subprocess
import sys

engine = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(request):
    print(json.dumps(request), file=engine.stdin, flush=True)
    return json.loads(engine.stdout.readline())


def answer(request):
    if request["op"] == "hello":
        return {"protocol": 1, "name": "example", "names-rules": True, "seeds": True, "alliance-variants": True}
    if request["op"] == "act" and request["action"] == {"weather-control": 10}:
        request["action"] = {"weather-control": 9}  # The fault: the storm falls one sector short.
    return ask(request)


for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))), flush=True)
