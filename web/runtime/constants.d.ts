// The build fills these in.
declare const VERSION: string;
declare const RUNTIME_FILES: Record<"interpreter" | "memory" | "library", import("./files.js").RuntimeFile>;
declare const SNAPSHOT_HEADER: number[];
declare const ZSTANDARD: { text: string; size: number };
declare const PYTHON_FOLDER: string | null;
declare const SITE_FILES: string[];
declare const SITE_HASH: string;

// No types ship for this.
declare module "pyodide/pyodide.asm.mjs" {
  export default function createModule(settings: object): Promise<never>;
}
