/** Builds the page twice: as one file, and as a folder for a static host. */

import { existsSync, readFileSync, rmSync } from "node:fs";
import { toBase85 } from "../runtime/base85.js";
import { INTERPRETER } from "../runtime/layout.js";
import { bundle } from "./bundle.js";
import { hashFiles } from "./cache.js";
import { leanPyScript } from "./lean-pyscript.js";
import { notices } from "./notices.js";
import { readFiles, VERSION, writeFiles } from "./project.js";

const IMPORT_MAP = JSON.stringify({
  imports: {
    [INTERPRETER]: "data:text/javascript,export const {loadPyodide, version} = forebodingInterpreter",
  },
});

/**
 * @param {import("./runtime.js").Runtime} runtime
 * @param {{folder?: string | null, head?: string, tail?: string}} parts
 */
async function assemble(runtime, { folder = null, head = "", tail = "" }) {
  const code = await bundle(["web/page/main.js", "web/page/main.css"], {
    constants: { ...runtime.constants, PYTHON_FOLDER: folder },
    assets: "dataurl",
    plugins: [runtime.plugin, leanPyScript],
  });
  const style = `<script type="importmap">${IMPORT_MAP}</script><style>${code["main.css"]}</style>`;
  // "<!--" in a script would change where HTML thinks that the script ends.
  const script = `<script type="module" async>${String(code["main.js"]).replaceAll("<!--", "\\x3C!--")}</script>`;
  return readFileSync("web/page/index.html", "utf8")
    .replaceAll("%VERSION%", VERSION)
    .replace("</body>", () => `${script}\n${tail}</body>`)
    .replace("</head>", () => `${head}${style}</head>`);
}

/** @param {import("./runtime.js").Runtime} runtime */
async function buildOneFile(runtime) {
  const embedded = Object.entries(runtime.files).map(
    ([name, content]) => `<script type="text/plain" id="${name}">${toBase85(content)}</script>\n`,
  );
  embedded.push(`<script type="text/plain" id="notices">\n${notices()}</script>\n`);
  writeFiles("dist", { "foreboding.html": await assemble(runtime, { tail: embedded.join("") }) });
}

/** @param {import("./runtime.js").Runtime} runtime */
async function buildSite(runtime) {
  if (!existsSync("web/page/site/service-worker.js")) return;
  const { "head.html": head, "service-worker.js": _, ...files } = readFiles("web/page/site");
  const page = await assemble(runtime, { folder: "./", head: String(head) });
  const site = { ...files, ...runtime.files, "NOTICES.txt": notices() };
  const constants = { SITE_FILES: ["./", ...Object.keys(site)], SITE_HASH: hashFiles({ ...site, page }) };
  const worker = await bundle(["web/page/site/service-worker.js"], { constants, format: "iife" });
  rmSync("dist/site", { recursive: true, force: true });
  writeFiles("dist/site", { ...site, ...worker, "index.html": page });
}

/** @param {import("./runtime.js").Runtime} runtime */
export async function buildPage(runtime) {
  await Promise.all([buildOneFile(runtime), buildSite(runtime)]);
}
