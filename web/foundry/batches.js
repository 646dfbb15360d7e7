/** Long work on documents in short steps, so that the page stays alive. */

const AT_ONCE = 50;

/** @template Item @param {Item[]} items @param {(batch: Item[], done: number) => Promise<unknown>} work
 * `done` goes from 0 to 1 */
export async function inBatches(items, work, size = AT_ONCE) {
  for (let start = 0; start < items.length; start += size) {
    if (start) await new Promise((painted) => setTimeout(painted));
    await work(items.slice(start, start + size), start / items.length);
  }
}
