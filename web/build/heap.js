/** Clears from a Python's heap the bytes that mean nothing, so that its snapshot compresses better. */

/** Python's allocators for buffers and for objects. */
const DOMAINS = [1, 2];
/** C's PyMemAllocatorEx: a context, and then four functions, of which `malloc` is the first. */
const [ALLOCATOR_BYTES, MALLOC_OFFSET] = [20, 4];

/** @param {any} module @param {number} size */
function allocateZeros(module, size) {
  const at = module._malloc(size || 1);
  module.HEAPU8.fill(0, at, at + module._malloc_usable_size(at));
  return at;
}

/**
 * Padding and spare room would otherwise keep the bytes of whatever was there before.
 * @param {any} python
 * @returns {() => void} puts Python's own allocators back
 */
export function zeroNewMemory({ _module: module }) {
  /** @type {(context: number, size: number) => number} */
  const malloc = (_context, size) => allocateZeros(module, size);
  const allocator = module._malloc(ALLOCATOR_BYTES);
  /** @param {number} replacement */
  function swap(replacement) {
    let old = 0;
    for (const domain of DOMAINS) {
      module._PyMem_GetAllocator(domain, allocator);
      old = module.getValue(allocator + MALLOC_OFFSET, "*");
      module.setValue(allocator + MALLOC_OFFSET, replacement, "*");
      module._PyMem_SetAllocator(domain, allocator);
    }
    return old;
  }
  const own = swap(module.addFunction(malloc, "iii"));
  return () => swap(own);
}

/**
 * Like `gc.freeze`, it spares what exists now from later collections. It also clears two pointers in each.
 * @param {any} python
 */
export function untrackObjects(python) {
  const { _module: module } = python;
  const objects = python.runPython("import gc; gc.collect(); gc.get_objects()");
  const list = module.PyProxy_getPtr(objects);
  for (let at = objects.length; at--; ) module._PyObject_GC_UnTrack(module._PyList_GetItem(list, at));
  objects.destroy();
}

/**
 * Claims every hole, largest first, and wipes it. They stay claimed, since free ones point at each other.
 * @param {any} python
 */
export function zeroFreeMemory({ _module: module }) {
  const end = module._sbrk(0);
  for (let size = 1 << 16; size >= 8; size = Math.floor(size * 0.75)) {
    let at;
    do at = allocateZeros(module, size);
    while (at + size <= end);
    module._free(at);
  }
}
