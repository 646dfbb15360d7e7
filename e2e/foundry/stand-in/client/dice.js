import { onlyKeys, Strict } from "./strict.js";

export class Die extends Strict {
  _evaluated = false;

  constructor(data) {
    super();
    onlyKeys("Die", data, ["number", "faces", "results", "options"]);
    Object.assign(this, data);
  }
}

export class Roll extends Strict {
  static fromTerms(terms) {
    return Object.assign(new Roll(), { terms });
  }
  get total() {
    return this.terms.flatMap(({ results }) => results).reduce((sum, { result }) => sum + result, 0);
  }
  toJSON() {
    if (!this.terms.every((term) => term._evaluated)) throw new Error("A message's rolls must be evaluated");
    return { terms: this.terms.map((term) => ({ ...term })) };
  }
}
