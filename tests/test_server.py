"""The language server, as an editor sees it."""

import asyncio
import functools
import json

import pytest
from cli_support import CONFIGURED
from lsp_client import editing
from lsprotocol import types

MODEL = """\
from torch import nn


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.fc = nn.Linear(256, 10)

    def forward(self, x):
        flat = x.flatten(1)
        return self.fc(flat)
"""
TRAIN = "import torch\nfrom model import Net\n\nx = torch.zeros(8, 16, 5, 5)\ny = Net()(x)\n"
SCRIPT = "import numpy as np\na = np.zeros((3, 4))\nb = a.T\nc = a @ a\n"


def in_editor(test):
    @functools.wraps(test)
    def run(project, **parameters):
        asyncio.run(test(project, **parameters))

    return run


def span(diagnostic):
    start, end = diagnostic.range.start, diagnostic.range.end
    return start.line, start.character, end.line, end.character


@in_editor
async def test_unsaved_text_is_checked_as_it_is_typed(project):
    project.write({"a.py": "print('what is on disk')\n"})
    async with editing(project.root) as editor:
        editor.open("a.py", SCRIPT)
        [found] = await editor.diagnostics("a.py")
        assert (span(found), found.code, found.severity) == ((3, 4, 3, 9), "matmul", 1)
        assert "a is (3, 4)" in found.message
        assert await editor.hints("a.py") == [(1, 1, ": (3, 4)"), (2, 1, ": (4, 3)")]
        line_two = types.Range(types.Position(2, 0), types.Position(3, 0))
        assert await editor.hints("a.py", line_two) == [(2, 1, ": (4, 3)")]

        editor.history.clear()
        for columns in range(1, 21):
            editor.edit("a.py", SCRIPT.replace("a @ a", f"a @ np.ones((4, {columns}))"))
        assert await editor.diagnostics("a.py") == []
        assert (await editor.hints("a.py"))[-1] == (3, 1, ": (3, 20)")
        assert editor.history[-1] == (editor.uri("a.py"), 21)
        assert len(editor.history) < 20  # a burst of edits is not checked one by one

        editor.edit("a.py", SCRIPT)
        params = types.HoverParams(editor.document("a.py"), types.Position(1, 0))
        editor.client.protocol.send_request(types.TEXT_DOCUMENT_HOVER, params, msg_id="abandoned")
        editor.client.cancel_request(types.CancelParams("abandoned"))
        assert len(await editor.diagnostics("a.py")) == 1

        editor.edit("a.py", SCRIPT.replace("a.T", "a.T  # (4, 3)"))
        assert await editor.hints("a.py") == [(1, 1, ": (3, 4)")]
        editor.close("a.py")
        assert await editor.diagnostics("a.py") == []

        editor.open("untitled:Untitled-1", SCRIPT)
        assert [found.code for found in await editor.diagnostics("untitled:Untitled-1")] == ["matmul"]
    assert (project.root / "a.py").read_text() == "print('what is on disk')\n"


@in_editor
async def test_a_half_typed_file_keeps_what_is_on_its_unedited_lines(project):
    async with editing(project.root) as editor:
        editor.open("a.py", SCRIPT)
        await editor.hints("a.py")
        editor.edit("a.py", "# one\n# two\n" + SCRIPT.replace("a.T", "a.reshape("))
        assert await editor.hints("a.py") == [(3, 1, ": (3, 4)")]
        found, broken = await editor.diagnostics("a.py")
        assert span(found) == (5, 4, 5, 9)
        assert broken.message.startswith("syntax error") and broken.severity == 3
        assert "(3, 4)" in await editor.hover("a.py", 3, 0)
        assert await editor.hover("a.py", 4, 0) is None

        editor.edit("a.py", SCRIPT.replace("a.T", "a.reshape(-1)"))
        assert await editor.hints("a.py") == [(1, 1, ": (3, 4)"), (2, 1, ": (12,)")]
        assert len(await editor.diagnostics("a.py")) == 1

        editor.open("never_parsed.py", "def f(:\n")
        assert await editor.hints("never_parsed.py") == []
        assert await editor.hover("never_parsed.py", 9, 9) is None
        assert len(await editor.diagnostics("never_parsed.py")) == 1


@in_editor
async def test_a_finding_in_an_imported_file_has_origins_and_a_fix(project):
    project.write({"model.py": MODEL, "train.py": TRAIN})
    async with editing(project.root) as editor:
        editor.open("train.py")
        [call] = await editor.diagnostics("train.py")
        assert call.message == "fc expects 256 input features, but gets 400; at model.py:11"
        assert span(call) == (4, 4, 4, 12)
        [found] = await editor.diagnostics("model.py", after="train.py")
        assert span(found) == (10, 15, 10, 28)
        related = {
            (each.location.uri.rpartition("/")[2], each.location.range.start.line, each.message[:14])
            for each in found.related_information
        }
        assert related >= {
            ("model.py", 9, "400 = 16 * 5 *"),
            ("model.py", 6, "256 is set at "),
            ("train.py", 4, "reached from h"),
        }

        assert await editor.actions("train.py", 0) == []
        [action] = await editor.actions("train.py", 4)
        assert (action.title, action.kind) == ("Set in_features to 400", "quickfix")
        [edit] = action.edit.changes[editor.uri("model.py")]
        assert (span(edit), edit.new_text) == ((6, 28, 6, 31), "400")

        editor.open("model.py", "# moved down\n" + MODEL)
        [action] = await editor.actions("model.py", 7)
        assert span(action.edit.changes[editor.uri("model.py")][0]) == (7, 28, 7, 31)


@in_editor
async def test_edits_to_imported_files_are_followed(project):
    project.write({"model.py": MODEL.replace("256", "400"), "train.py": TRAIN})
    async with editing(project.root) as editor:
        editor.open("train.py")
        editor.open("model.py")
        assert (await editor.hints("train.py"))[-1] == (4, 1, ": (8, 10)")
        assert editor.registered == ["workspace/didChangeWatchedFiles"]

        editor.edit("model.py", MODEL.replace("256, 10", "400, 7"))
        assert (await editor.hints("train.py"))[-1] == (4, 1, ": (8, 7)")
        assert editor.refreshes == 1

        editor.edit("model.py", MODEL.replace("256, 10)", "400, "))
        assert (await editor.hints("train.py"))[-1] == (4, 1, ": (8, 7)")

        editor.close("model.py")
        assert (await editor.hints("train.py"))[-1] == (4, 1, ": (8, 10)")

        project.write({"model.py": MODEL})
        editor.changed_on_disk("model.py")
        assert len(await editor.diagnostics("model.py", after="train.py")) == 1
        editor.close("train.py")
        assert await editor.diagnostics("model.py", after="train.py") == []


@in_editor
async def test_an_edit_to_a_config_is_followed(project):
    project.write({"a.py": CONFIGURED, "sizes.yaml": "width: 4\n"})
    async with editing(project.root) as editor:
        editor.open("a.py")
        assert await editor.diagnostics("a.py") == []

        project.write({"sizes.yaml": "depth: 2\nwidth: 5\n"})
        editor.changed_on_disk("sizes.yaml")
        [found] = await editor.diagnostics("a.py")
        places = [(note.location.uri, note.location.range.start.line) for note in found.related_information]
        assert (editor.uri("sizes.yaml"), 1) in places

        project.write({"sizes.yaml": "depth: 2\nwidth: 5: 6\n"})
        editor.changed_on_disk("sizes.yaml")
        [notice] = await editor.diagnostics("sizes.yaml", after="a.py")
        assert (notice.range.start.line, "not valid YAML" in notice.message) == (1, True)


HELPERS = """\
import numpy as np
def inner(n=3):
    a = np.zeros((n, 2))
    return a
def outer():
    b = inner(5).T
"""


@in_editor
async def test_hints_for_the_edited_function_come_first_and_the_rest_follow(project):
    async with editing(project.root) as editor:
        editor.open("a.py", HELPERS)
        assert await editor.hints("a.py") == [(2, 5, ": (?, 2)"), (5, 5, ": (2, 5)")]
        editor.edit("a.py", HELPERS.replace("    return a", "    c = np.ones(4)\n    return a[0]"))
        assert (await editor.hints("a.py"))[:2] == [(2, 5, ": (?, 2)"), (3, 5, ": (4,)")]
        await editor.diagnostics("a.py")
        assert (await editor.hints("a.py"))[2] == (6, 5, ": (2,)")
        assert editor.refreshes == 1


@pytest.mark.parametrize(("encoding", "before"), [("utf-16", 11), ("utf-8", 14)])
@in_editor
async def test_columns_are_in_the_clients_units(project, encoding, before):
    text = "import numpy as np\r\n\x0c# \u2028\r\ns = '😀é'; a = np.zeros(3); b = a + np.ones(4)\r\n"
    async with editing(project.root, encoding) as editor:
        editor.open("ü ber.py", text)
        assert await editor.hints("ü ber.py") == [(2, before + 1, ": (3,)")]
        [found] = await editor.diagnostics("ü ber.py")
        assert span(found) == (2, before + 21, 2, before + 35)
        assert "a: (3,)" in await editor.hover("ü ber.py", 2, before + 21)


HOVERED = """\
import numpy as np
x = np.zeros((2, 3))
x = np.stack(
    [x, x]
)
if input():
    print(x)
    x = x[0]
print(x)
y = np.ones(5)
for row in np.ones((4, 6)):
    print(row, y)
    z = [y for y in row]
while input():
    print(y)
    y = y[1:]
def f(y):
    w = np.ones(7)
    return y, w
"""


@in_editor
async def test_hover_shows_a_use_only_where_one_assignment_reaches_it(project):
    async with editing(project.root) as editor:
        editor.open("a.py", HOVERED)
        hover = functools.partial(editor.hover, "a.py")
        assert await hover(1, 0) == "```\nx: (2, 3)\n```"
        assert await hover(3, 5) == "```\nx: (2, 3)\n```\n\nAssigned on line 2."
        assert "x: (2, 2, 3)" in await hover(6, 10)
        assert "row: (6,)" in await hover(11, 11)
        assert "w: (7,)" in await hover(18, 14)
        for line, column in [(0, 0), (1, 4), (8, 6), (12, 9), (14, 10), (18, 11), (99, 0)]:
            assert await hover(line, column) is None, (line, column)


def test_it_ends_when_the_editor_goes_away(project):
    done = project.spawn("server", "--stdio", input="")
    assert (done.returncode, done.stdout) == (0, "")


def test_without_pygls_the_command_says_what_to_install(project):
    done = project.spawn("server", prelude="import sys; sys.modules['pygls'] = None")
    assert done.returncode == 2
    assert "`lsp` extra" in done.stderr


@in_editor
async def test_a_cell_knows_the_cells_above_it(project):
    first = "%matplotlib inline\nimport numpy as np\na = np.zeros((3, 4))"
    async with editing(project.root) as editor:
        top, _, last = editor.open_notebook("n.ipynb", first, None, "  b = a.T\n  a @ np.ones((5, 2))")
        [found] = await editor.diagnostics(last)
        assert (span(found), found.code) == ((1, 2, 1, 21), "matmul")
        assert found.related_information[0].location.uri == top
        assert (await editor.hints(top), await editor.hints(last)) == (
            [(2, 1, ": (3, 4)")],
            [(0, 3, ": (4, 3)")],
        )
        assert (await editor.hover(last, 0, 6)).endswith("Assigned on line 3 of cell 1.")
        edits = [
            (uri, edit.range.start.character, edit.new_text)
            for action in await editor.actions(last, 1)
            for uri, [edit] in action.edit.changes.items()
        ]
        assert edits == [(top, 17, "5"), (last, 15, "4")]

        editor.edit_cell("n.ipynb", top, first.replace("4", "5"))
        assert await editor.diagnostics(last) == []
        editor.edit_cell("n.ipynb", last, "b = a.T\nc = (")
        assert [found.message[:12] for found in await editor.diagnostics(last)] == ["syntax error"]
        editor.edit_cell("n.ipynb", last, "b = a.T")
        removal = types.NotebookDocumentCellChangeStructure(types.NotebookCellArrayChange(0, 1))
        editor.change_cells("n.ipynb", structure=removal)
        assert (await editor.hints(last), await editor.diagnostics(last)) == ([], [])

        editor.open(alone := "vscode-notebook-cell:/other.ipynb#c0", f"{first}\na @ a")
        assert [span(found) for found in await editor.diagnostics(alone)] == [(3, 0, 3, 5)]


def test_shutdown_and_exit_end_with_status_0(project):
    messages = [
        {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
        {"id": 2, "method": "shutdown"},
        {"method": "exit"},
    ]
    bodies = [json.dumps({"jsonrpc": "2.0", **message}) for message in messages]
    done = project.spawn(
        "server", input="".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies)
    )
    assert (done.returncode, done.stderr) == (0, "")
