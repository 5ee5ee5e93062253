/**
 * A value that tells its subscribers when it is replaced.
 * @template T
 */
export class Store {
  /** @type {Set<(value: T) => void>} */
  #subscribers = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    for (const subscriber of this.#subscribers) subscriber(this.value);
  }

  /** @param {Partial<T>} fields */
  patch(fields) {
    this.set({ ...this.value, ...fields });
  }

  /**
   * Calls the subscriber at once, and after every change.
   * @param {(value: T) => void} subscriber
   */
  subscribe(subscriber) {
    this.#subscribers.add(subscriber);
    subscriber(this.value);
  }
}
