import { get } from "../api.js";

/**
 * Asks for a review or a solution until it is ready. The server holds each request for a moment, so this does not spin.
 * @param {string} route
 * @param {(progress: number) => void} report
 * @param {AbortSignal} signal
 */
export async function awaitStudy(route, report, signal) {
  for (;;) {
    const answer = await get(route);
    signal.throwIfAborted();
    if (!("progress" in answer)) return answer;
    report(answer.progress);
  }
}
