/** Waiting for a slow job of the service's. */

import { get } from "../api.js";

/**
 * Asks for a review or a solution until it is ready. The service holds each request for a moment, which paces the loop.
 * @param {string} route
 * @param {(progress: number, soFar: any) => void} report
 * @param {AbortSignal} signal
 */
export async function poll(route, report, signal) {
  for (;;) {
    const answer = await get(route);
    signal.throwIfAborted();
    if (!("progress" in answer)) return answer;
    report(answer.progress, answer.so_far);
  }
}
