/** Chosen or dropped files, held in a field as text, one to a line. Python decodes their bytes. */

const PATTERN = /^data:;name=([^;]*);base64,/;
export const LIMIT_MB = 40;

/** @param {string} value */
export function isAttachment(value) {
  return PATTERN.test(value);
}

/** The name of the first file. @param {string} value */
export function attachmentName(value) {
  return new URLSearchParams(`name=${PATTERN.exec(value)?.[1] ?? ""}`).get("name") ?? "";
}

/**
 * What a request carries for a field's value.
 * @param {string} value
 * @param {boolean} [many] The field takes a list of files.
 */
export function asSent(value, many) {
  if (!isAttachment(value)) return value;
  const base64 = (/** @type {string} */ file) => file.replace(PATTERN, "");
  if (!many) return { base64: base64(value) };
  return value.split("\n").map((file) => ({ base64: base64(file), name: attachmentName(file) }));
}

/**
 * @param {Blob} file
 * @param {string} name
 * @returns {Promise<string>}
 */
export function attach(file, name) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(reader.error);
    reader.onload = () => {
      const url = String(reader.result);
      const content = url.includes(",") ? url.slice(url.indexOf(",") + 1) : "";
      resolve(`data:;${new URLSearchParams({ name })};base64,${content}`);
    };
    reader.readAsDataURL(file.slice()); // without its type, which may hold a comma
  });
}
