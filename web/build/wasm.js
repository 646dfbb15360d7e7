/** Drops exports, code and data from a WebAssembly file. Nothing moves, so a snapshot still fits. */

/** @typedef {{start: number, end: number}} Range */

const HEADER = 8;
const [EXPORT_SECTION, CODE_SECTION, DATA_SECTION] = [7, 10, 11];
const FUNCTION = 0;
/** No locals, `unreachable`, `end`. */
const TRAP = Buffer.from([0, 0, 0x0b]);
/** Identical functions are merged, so a small one may serve other libraries too. In bytes. */
const SMALL = 200;

/** @param {number} value @returns {number[]} unsigned LEB128 */
const encoded = (value) => (value < 128 ? [value] : [128 | (value & 127), ...encoded(value >>> 7)]);

/** @param {Buffer} content */
const sized = (content) => Buffer.concat([Buffer.from(encoded(content.length)), content]);

/** @param {Buffer[]} items */
const vector = (items) => Buffer.concat([Buffer.from(encoded(items.length)), ...items]);

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @returns {number} */
  number() {
    const byte = this.bytes[this.at++];
    return byte < 128 ? byte : (byte & 127) + 128 * this.number();
  }

  sized() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** @template T @param {(reader: Reader) => T} item */
  vector(item) {
    return Array.from({ length: this.number() }, () => item(this));
  }
}

/** @param {Buffer} section changed in place @param {Range[]} addresses */
function zeroData(section, addresses) {
  new Reader(section).vector((reader) => {
    // A segment's kind, `i32.const`, its address, `end`, and its bytes.
    const [, , address] = Array.from({ length: 4 }, () => reader.number());
    const bytes = reader.sized();
    for (const { start, end } of addresses) {
      bytes.subarray(Math.max(0, start - address), Math.max(0, end - address)).fill(0);
    }
  });
}

/**
 * @param {Buffer} wasm
 * @param {(name: string) => boolean} isWanted says which exports stay
 * @param {object} unused
 * @param {[string, string][]} unused.code the functions between each two exports become traps
 * @param {Range[]} unused.data becomes zeros
 */
export function trimmed(wasm, isWanted, unused) {
  const file = new Reader(Buffer.from(wasm.subarray(HEADER)));
  /** @type {Record<number, Buffer>} */
  const sections = {};
  const order = [];
  while (file.at < file.bytes.length) {
    order.push(file.number());
    sections[order[order.length - 1]] = file.sized();
  }
  const exports = new Reader(sections[EXPORT_SECTION]).vector((reader) => ({
    name: String(reader.sized()),
    kind: reader.number(),
    index: reader.number(),
  }));
  const bodies = new Reader(sections[CODE_SECTION]).vector((reader) => reader.sized());
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const firstBody = imports.filter(({ kind }) => kind === "function").length;

  /** @param {string} wanted */
  function bodyOf(wanted) {
    const found = exports.find(({ name, kind }) => name === wanted && kind === FUNCTION);
    if (!found) throw new Error(`A build-time patch no longer matches: the export ${wanted}`);
    return found.index - firstBody;
  }

  for (const [first, last] of unused.code.map((ends) => ends.map(bodyOf))) {
    for (let at = first + 1; at < last; at++) if (bodies[at].length > SMALL) bodies[at] = TRAP;
  }
  zeroData(sections[DATA_SECTION], unused.data);
  sections[CODE_SECTION] = vector(bodies.map(sized));
  sections[EXPORT_SECTION] = vector(
    exports
      .filter(({ name }) => isWanted(name))
      .map(({ name, kind, index }) => Buffer.from([...sized(Buffer.from(name)), kind, ...encoded(index)])),
  );
  const body = order.flatMap((id) => [Buffer.from([id]), sized(sections[id])]);
  return Buffer.concat([wasm.subarray(0, HEADER), ...body]);
}
