/** Builds the baselines: our module and our page, on Pyodide and PyScript as they come. */

import { cpSync, readFileSync, rmSync } from "node:fs";
import { bundle } from "../../web/build/bundle.js";
import { librarySources } from "../../web/build/libraries.js";
import { writeFiles, zip } from "../../web/build/project.js";
import { ourPython } from "../../web/build/runtime.js";

const OUT = "build/bench/stock";

const stockPyScript = {
  name: "stock PyScript",
  setup(bundler) {
    const contents = readFileSync("bench/stock/pyscript.js");
    bundler.onLoad({ filter: /runtime.pyscript\.js$/ }, () => ({ contents }));
  },
};

const copy = (from, to) => cpSync(from, `${OUT}/${to}`, { recursive: true });

rmSync(OUT, { recursive: true, force: true });
copy("dist/module", "module");
writeFiles(`${OUT}/module/python`, await bundle(["bench/stock/worker.js"]));
copy("node_modules/@pyscript/core/dist", "site/pyscript");
for (const [name, files] of Object.entries({ libraries: librarySources(), rules: ourPython() })) {
  writeFiles(`${OUT}/${name}`, files);
  zip(`${OUT}/${name}`, `${OUT}/${name}.zip`);
  for (const host of ["module", "site"]) copy(`${OUT}/${name}.zip`, `${host}/python/${name}.zip`);
}
for (const host of ["module", "site"]) copy("node_modules/pyodide", `${host}/pyodide`);

const code = await bundle(["web/page/main.js", "web/page/main.css"], { plugins: [stockPyScript] });
const tags = '<link rel="stylesheet" href="main.css"><script type="module" src="main.js"></script></head>';
writeFiles(`${OUT}/site`, {
  ...code,
  "index.html": readFileSync("web/page/index.html", "utf8").replace("</head>", tags),
});
