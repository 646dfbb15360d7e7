/** Jobs that run one at a time, in the order given. One that fails doesn't hold up the next. */

/** @returns {<T>(job: () => T | Promise<T>) => Promise<T>} */
export function oneAtATime() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}
