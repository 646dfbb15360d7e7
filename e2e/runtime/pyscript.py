"""Runs Python inside the built page, as PyScript lets any script do."""

import json

RUN = """(code) => new Promise((resolve) => {
  window.answer = resolve;
  const textContent = `import js, json, traceback
try:
    exec(${JSON.stringify(code)}, scope := {})
    js.answer(json.dumps([scope["result"], None]))
except Exception:
    js.answer(json.dumps([None, traceback.format_exc()]))`;
  document.head.append(Object.assign(document.createElement("script"), { type: "py", textContent }));
})"""


def open_page(page, dist):
    page.goto((dist / "foreboding.html").as_uri())
    page.wait_for_selector("html[data-ready]")
    return page


def run_python(page, code):
    """Returns what the code leaves in `result`."""
    result, error = json.loads(page.evaluate(RUN, code))
    assert error is None, error
    return result
