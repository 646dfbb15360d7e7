/** `node web/build/main.js page module`, from the project's root, fills dist/. With QUICK set, the files are larger. */

import { buildModule } from "./module.js";
import { buildPage } from "./page.js";
import { buildRuntime } from "./runtime.js";

// Left uncaught, an error in Python is printed under the whole of Pyodide's minified source.
const runtime = await buildRuntime(Boolean(process.env.QUICK)).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
if (process.argv.includes("page")) await buildPage(runtime);
if (process.argv.includes("module")) await buildModule(runtime);
