/** What the build wrote into the page. */

/**
 * @typedef {object} BuildFacts
 * @property {string} version
 * @property {string} fingerprint A hash of everything that runs.
 * @property {boolean} hosted False in the single file.
 * @property {Record<string, {plain?: boolean, path?: string, integrity?: string, size?: number}>} assets
 * @property {{config: {interpreter: string}, bridge: string, folders: Record<string, string>, first: string[], later: string[]}} worker
 * @property {{opening: Record<string, string>, checksums: string[], longest: number}} examples
 * @property {Record<string, Record<string, string>>} locales
 * @property {any} crashSchemes From `oddsmith.api.crash._catalogue`, for the forms.
 */

/** @type {BuildFacts} */
export const build = JSON.parse(document.getElementById("build.json")?.textContent ?? "");
