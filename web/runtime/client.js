/** Runs the door in a worker, so that Python never blocks the page. */

import { fault } from "./faults.js";
import { oneAtATime } from "./queue.js";

/** A worker that is killed says nothing, so silence is how we know. In milliseconds. */
const PATIENCE = { toHear: 10_000, toWork: 180_000 };

/** Python did not start, or has died. Start another. */
export class PythonStopped extends Error {}

class Python {
  #worker;
  #inTurn = oneAtATime();
  /** @type {{resolve: (reply: any) => void, reject: (error: Error) => void} | undefined} */
  #waiting;
  /** @type {PythonStopped | undefined} */
  #stopped;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {URL} folder
   * @param {(fraction: number) => void} onProgress
   */
  constructor(folder, onProgress) {
    // A worker's own URL must be of the page's origin. What it imports need not be.
    const script = `import ${JSON.stringify(new URL(`worker.js?${VERSION}`, folder))};`;
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#worker = new Worker(url, { type: "module", name: "foreboding" });
    this.#worker.onmessage = ({ data }) => {
      this.#wait(PATIENCE.toWork);
      if (data.progress) onProgress(data.progress);
      else if (!data.heard) this.#settle(data);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#stop(fault("Crashed", { detail: event.message ?? "" }));
    };
    this.started = this.#send({ folder: folder.href }, PATIENCE.toWork).finally(() =>
      URL.revokeObjectURL(url),
    );
  }

  /**
   * @param {object} request
   * @returns {Promise<any>} the door's reply
   */
  call(request) {
    return this.#inTurn(() => this.#send({ request }, PATIENCE.toHear));
  }

  /**
   * @param {object} message
   * @param {number} patience
   */
  #send(message, patience) {
    return new Promise((resolve, reject) => {
      if (this.#stopped) throw this.#stopped;
      this.#worker.postMessage(message);
      this.#waiting = { resolve, reject };
      this.#wait(patience);
    });
  }

  /** @param {number} patience */
  #wait(patience) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#stop(fault("Silent")), patience);
  }

  /** @param {{reply?: object, error?: string, cause?: unknown, fatal?: boolean}} answer */
  #settle({ reply, error, cause, fatal }) {
    clearTimeout(this.#timer);
    if (fatal) this.#stop({ message: error, cause });
    else if (error === undefined) this.#waiting?.resolve(reply);
    else this.#waiting?.reject(new Error(error));
  }

  /** @param {{message?: string, cause?: unknown}} why */
  #stop({ message, cause }) {
    clearTimeout(this.#timer);
    this.#worker.terminate();
    this.#stopped ??= new PythonStopped(message, { cause });
    this.#waiting?.reject(this.#stopped);
  }
}

/**
 * @param {string | URL} folder the absolute URL of the module's `python/`
 * @param {(fraction: number) => void} [onProgress]
 */
export async function startPython(folder, onProgress = () => {}) {
  const python = new Python(new URL(folder), onProgress);
  await python.started;
  return python;
}
