/** A stopwatch. */
export class Clock {
  #banked;
  /** @type {number | null} */
  #since = null;

  /** @param {number} elapsed */
  constructor(elapsed) {
    this.#banked = elapsed;
  }

  /** In milliseconds. */
  get elapsed() {
    return this.#banked + (this.#since === null ? 0 : Math.round(performance.now() - this.#since));
  }

  /** @param {boolean} running */
  run(running) {
    this.#banked = this.elapsed;
    this.#since = running ? performance.now() : null;
  }
}
