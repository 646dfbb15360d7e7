/** `node web/build/main.js page module`, from the project's root, fills dist/. */

import { buildModule } from "./module.js";
import { buildPage } from "./page.js";
import { buildRuntime } from "./snapshot.js";

const runtime = await buildRuntime();
if (process.argv.includes("page")) await buildPage(runtime);
if (process.argv.includes("module")) await buildModule(runtime);
