/** @param {import("./play.js").Play} _play */
export function offerHints(_play) {}
