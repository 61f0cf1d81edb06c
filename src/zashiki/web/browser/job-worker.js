/** The service's end of a job-thread.js. `JobWorker` in browser/jobs.py states the contract. */

export class JobWorker {
  #worker = new Worker(new URL("job-thread.js", import.meta.url), { type: "module" });
  #release;
  /** @type {(answer: Uint8Array | string) => void} */
  #answer = () => {};

  /** @param {import("./python.js").Release} release */
  constructor(release) {
    this.#release = release;
    this.#worker.onerror = () => this.#answer("download");
  }

  /**
   * @param {{toJs(): Uint8Array}} job
   * @param {boolean} prints
   * @param {(report: number | string) => void} progress
   */
  call(job, prints, progress) {
    return new Promise((resolve) => {
      this.#answer = resolve;
      this.#worker.onmessage = ({ data }) => ("answer" in data ? resolve(data.answer) : progress(data.progress));
      this.#worker.postMessage({ release: this.#release, job: job.toJs(), prints });
    });
  }

  terminate() {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#answer("crash");
  }
}
