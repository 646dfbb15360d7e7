/**
 * Makes the dice of the built files repeatable from outside, so the product needs no switch for it.
 * Python draws each die from the system a few bytes at a time. Longer draws, for ids, stay fresh.
 * @param {number} seed
 */
function seedDice(seed) {
  let state = seed;
  /** Mulberry32. */
  function nextByte() {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return mixed ^ (mixed >>> 14);
  }

  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const system = imports?.wasi_snapshot_preview1;
    const fresh = system?.random_get;
    if (!fresh) return instantiate(module, imports);
    system.random_get = (at, length) => {
      if (length >= 8) return fresh(at, length);
      new Uint8Array(instance.exports.memory.buffer).set(Array.from({ length }, nextByte), at);
      return 0;
    };
    const instance = await instantiate(module, imports);
    return instance;
  };

  const seeding = `data:text/javascript,${encodeURIComponent(`(${seedDice})(${seed})`)}`;
  globalThis.Worker = class extends Worker {
    constructor(url, options) {
      const imports = [seeding, url].map((script) => `import ${JSON.stringify(script)};`);
      const seeded = () => URL.createObjectURL(new Blob(imports, { type: "text/javascript" }));
      super(options?.name === "foreboding" ? seeded() : url, options);
    }
  };
}

seedDice(SEED);
