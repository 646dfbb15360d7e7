/** The worker's side of watched-worker.js. */

const BEAT =
  "onmessage = ({ ports: [port] }) => (setInterval(() => port.postMessage(0), 1e3), port.postMessage(0))";

/** A busy worker can't say that it is alive. A worker of its own can, and dies with it. */
function startPulse() {
  const { port1, port2 } = new MessageChannel();
  const pulse = new Worker(URL.createObjectURL(new Blob([BEAT], { type: "text/javascript" })));
  pulse.postMessage(null, [port1]);
  postMessage(null, { transfer: [port2] });
}

/**
 * @param {(message: any) => unknown} answer
 * @param {(error: any) => boolean} [isFatal] whether the worker is of no use after this error
 */
export function answerCalls(answer, isFatal = () => false) {
  startPulse();
  addEventListener("message", async ({ data: { id, message } }) => {
    try {
      postMessage({ id, reply: await answer(message) });
    } catch (/** @type {any} */ error) {
      postMessage({ id, error: error.message, cause: error.cause, fatal: isFatal(error) });
    }
  });
}
