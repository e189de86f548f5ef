/** The build has answered each tab's example with the same Python, so a tab opens on an answer. */
import { assetText } from "../boot/assets.js";
import { build } from "../build-facts.js";
import { checksum } from "../store/ids.js";

/** @type {Record<string, string> | undefined} */
let others;

/**
 * The reply as JSON, if this is an example's call. The opening tab's is in the page itself.
 * @type {(tool: string, request: string) => Promise<string | undefined>}
 */
export async function exampleReply(tool, request) {
  const { opening, checksums, longest } = build.examples;
  if (request.length > longest) return undefined;
  const call = `${tool} ${request}`;
  if (!checksums.includes(checksum(call))) return opening[call];
  try {
    others ??= JSON.parse(await assetText("examples.json"));
  } catch {
    // Python will answer, or say why it cannot.
  }
  return others?.[call];
}
