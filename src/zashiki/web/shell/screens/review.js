/** @type {import("../router.js").Screen} */
export default async function review() {}
