"""The `palpite` command, keeping a file up to date with the text on its canvas.

python observed.py REPORT ARGUMENT...
"""

import json
import sys
import tkinter as tk
from pathlib import Path

from palpite.cli.main import main

real_mainloop = tk.Tk.mainloop


def describe(canvas, item):
    left, top, right, bottom = canvas.bbox(item)
    under = [i for i in canvas.find_overlapping(left, top, right, bottom) if i < item]
    return {
        "text": canvas.itemcget(item, "text"),
        "x": canvas.winfo_rootx() + (left + right) // 2,
        "y": canvas.winfo_rooty() + (top + bottom) // 2,
        "height": bottom - top,
        "on": canvas.itemcget(under[-1], "fill") if under else None,
    }


def report(root):
    canvas = root.children["!canvas"]
    items = [item for item in canvas.find_all() if canvas.type(item) == "text"]
    focus = str(root.tk.call("focus"))
    state = {
        "width": canvas.winfo_width(),
        "dialog": bool(root.tk.call("grab", "current")),
        "takes_a_name": bool(focus) and root.tk.call("winfo", "class", focus) == "TEntry",
        "texts": [describe(canvas, item) for item in items if canvas.itemcget(item, "text")],
    }
    draft = REPORT.with_suffix(".new")
    draft.write_text(json.dumps(state))
    draft.replace(REPORT)
    root.after(20, report, root)


def mainloop(root):
    root.wait_visibility()
    report(root)
    real_mainloop(root)


if __name__ == "__main__":  # A server's workers import this too.
    REPORT = Path(sys.argv.pop(1))
    tk.Tk.mainloop = mainloop
    main()
