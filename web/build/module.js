/** Builds the Foundry module: unpacked, zipped, and its manifest. */

import { readFileSync, rmSync } from "node:fs";
import { SENTENCES } from "../runtime/faults.js";
import { bundle } from "./bundle.js";
import { notices } from "./notices.js";
import { hostPython, readFiles, VERSION, writeFiles, zip } from "./project.js";

/** A release sets REPOSITORY_URL, so the manifest points at wherever it was built. */
function manifest() {
  const url = process.env.REPOSITORY_URL;
  const links = url && {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/v${VERSION}/module.zip`,
  };
  const fields = { ...JSON.parse(readFileSync("module.json", "utf8")), version: VERSION, ...links };
  return { "module.json": `${JSON.stringify(fields, null, 2)}\n` };
}

const largestSave = () =>
  Number(hostPython("-c", "from pyrules.storage.files import LARGEST_MB; print(LARGEST_MB)"));

function english() {
  const { FOREBODING } = JSON.parse(readFileSync("web/foundry/lang/en.json", "utf8"));
  return `${JSON.stringify({ FOREBODING: { ...FOREBODING, Runtime: SENTENCES } }, null, 2)}\n`;
}

/** @param {import("./runtime.js").Runtime} runtime */
export async function buildModule(runtime) {
  const [code, cipher, worker] = await Promise.all([
    bundle(["web/foundry/main.js", "web/foundry/main.css", "web/foundry/windows.css"], {
      splitting: true,
      assetNames: "[name]", // Foundry has browsers revalidate every file, and hashes would swell main.css
      constants: { LARGEST_SAVE_MB: largestSave() },
    }),
    bundle(["web/foundry/storage/cipher-worker.js", "web/foundry/sealing/exchange.js"]),
    bundle(["web/runtime/worker.js"], { constants: runtime.constants, plugins: [runtime.plugin] }),
  ]);
  for (const old of ["dist/module", "dist/module.zip"]) rmSync(old, { recursive: true, force: true });
  writeFiles("dist/module", {
    ...manifest(),
    ...code,
    ...cipher,
    "lang/words/en.json": hostPython("web/build/catalogue.py"),
    "NOTICES.txt": notices(),
    ...readFiles("web/foundry/lang", "lang/"),
    "lang/en.json": english(),
  });
  writeFiles("dist/module/python", { ...worker, ...runtime.files });
  writeFiles("dist", manifest());
  zip("dist/module", "dist/module.zip");
}
