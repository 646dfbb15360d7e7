/** Stock PyScript, in place of web/runtime/pyscript.js. */

const CONFIG = {
  interpreter: "./pyodide/pyodide.mjs",
  files: { "./python/libraries.zip": "./*", "./python/rules.zip": "./*" },
};
const MAIN = `
import js, sys
sys.modules["host"] = js.host
from page.main import main
await main()
`;

export function startPyScript(host) {
  globalThis.host = host;
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: MAIN });
  script.setAttribute("config", JSON.stringify(CONFIG));
  document.head.append(script);
  import(new URL("pyscript/core.js", location.href).href);
  return new Promise((done) => script.addEventListener("py:done", done));
}
