/** A worker that runs bots, reviews and pack checks, one at a time. job-worker.js sends them. */

import { addPrinting, DownloadError, importMain, startPython } from "./python.js";

/** @type {any} */
let python;
/** @type {any} */
let jobs;
let canPrint = false;

self.onmessage = async ({ data: { release, job, prints } }) => {
  try {
    python ??= await startPython(release);
    jobs ??= importMain(python, "zashiki.browser.jobs");
    if (prints && !canPrint) await addPrinting(python, release);
    canPrint ||= prints;
    const answer = jobs.perform(job, (/** @type {number | string} */ progress) => postMessage({ progress }));
    postMessage({ answer: answer.toJs() });
    answer.destroy();
  } catch (error) {
    if (!(error instanceof DownloadError)) console.error(error);
    postMessage({ answer: error instanceof DownloadError ? "download" : "crash" });
  }
};
