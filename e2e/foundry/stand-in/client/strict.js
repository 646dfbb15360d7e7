/** Whatever the stand-in does not model throws, so that the module can't rely on it unnoticed. */

const PROBED = ["then", "toJSON"];

const guard = (nameOf) =>
  new Proxy(Object.prototype, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || PROBED.includes(key))
        return Reflect.get(target, key, receiver);
      throw new Error(`The stand-in does not model ${nameOf(receiver)}.${key}`);
    },
  });

export const strict = (name, members) =>
  Object.setPrototypeOf(
    members,
    guard(() => name),
  );

export class Strict {}
Object.setPrototypeOf(
  Strict.prototype,
  guard((instance) => instance.constructor.name),
);

export function onlyKeys(name, object, keys) {
  const stray = Object.keys(object).find((key) => !keys.includes(key));
  if (stray) throw new Error(`The stand-in does not model ${stray} in ${name}`);
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
