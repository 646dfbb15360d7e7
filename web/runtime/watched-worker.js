/** Starts a worker, calls it, and notices when it dies. The worker's side is answer-calls.js. */

import { fault } from "./faults.js";

/** A worker that is killed says nothing, so silence is how we know. In seconds. */
const PATIENCE = { forPulse: 8, forAnswer: 180 };

/** The worker did not start, or has died. Start another. */
export class WorkerStopped extends Error {}

/** Run a job, and once more if its worker died under it. @template T @param {() => Promise<T>} job */
export async function surviving(job) {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof WorkerStopped)) throw error;
    return job();
  }
}

export class WatchedWorker {
  /** @type {WorkerStopped | undefined} */
  stopped;
  #worker;
  #calls = 0;
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  /** Seconds are counted, not read from the clock, so a sleeping laptop or a busy page kills no worker. */
  #ticker;
  #sinceAnswer = 0;
  #sincePulse = -Infinity;

  /**
   * @param {URL} script a module, of any origin
   * @param {{name?: string, onProgress?: (fraction: number) => void}} [options]
   */
  constructor(script, { name, onProgress } = {}) {
    // A worker's own URL must be of the page's origin. What it imports need not be.
    const loader = new Blob([`import ${JSON.stringify(script)};`], { type: "text/javascript" });
    this.#worker = new Worker(URL.createObjectURL(loader), { type: "module", name });
    this.#worker.onmessage = ({ data, ports: [pulse] }) => {
      this.#sinceAnswer = 0;
      if (pulse) this.#listenTo(pulse);
      else if (data.progress) onProgress?.(data.progress);
      else this.#settle(data);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      const file = script.pathname.slice(script.pathname.lastIndexOf("/") + 1);
      this.#stop(fault("Crashed", { name: file, detail: event.message ?? "" }));
    };
    this.#ticker = setInterval(() => this.#tick(), 1000);
  }

  /**
   * @param {unknown} message
   * @returns {Promise<any>} what the worker's function gives for it
   */
  call(message) {
    return new Promise((resolve, reject) => {
      if (this.stopped) throw this.stopped;
      this.#worker.postMessage({ id: ++this.#calls, message });
      this.#waiting.set(this.#calls, { resolve, reject });
    });
  }

  /** @param {MessagePort} pulse */
  #listenTo(pulse) {
    pulse.onmessage = () => {
      this.#sincePulse = 0;
    };
  }

  #tick() {
    if (!this.#waiting.size) return;
    if (++this.#sincePulse >= PATIENCE.forPulse || ++this.#sinceAnswer >= PATIENCE.forAnswer) {
      this.#stop(fault("Silent"));
    }
  }

  /** @param {{id: number, reply?: unknown, error?: string, cause?: unknown, fatal?: boolean}} answer */
  #settle({ id, reply, error, cause, fatal }) {
    if (fatal) this.#stop({ message: error, cause });
    else if (error === undefined) this.#waiting.get(id)?.resolve(reply);
    else this.#waiting.get(id)?.reject(new Error(error, { cause }));
    this.#waiting.delete(id);
  }

  /** @param {{message?: string, cause?: unknown}} why */
  #stop({ message, cause }) {
    clearInterval(this.#ticker);
    this.#worker.terminate();
    this.stopped ??= new WorkerStopped(message, { cause });
    for (const { reject } of this.#waiting.values()) reject(this.stopped);
  }
}
