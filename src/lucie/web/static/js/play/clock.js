/** A stopwatch that stands still while the tab is hidden. */
export class Clock {
  #banked = 0;
  #running = false;
  /** @type {number | null} */
  #since = null;

  constructor() {
    document.addEventListener("visibilitychange", () => this.set(this.elapsed, this.#running));
  }

  /** In milliseconds. */
  get elapsed() {
    return this.#banked + (this.#since === null ? 0 : Math.round(performance.now() - this.#since));
  }

  /** @param {number} elapsed @param {boolean} running */
  set(elapsed, running) {
    this.#banked = elapsed;
    this.#running = running;
    this.#since = running && !document.hidden ? performance.now() : null;
  }
}
