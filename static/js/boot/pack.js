/** Packs, as py/sitebuild/in_pyodide/packs.py writes them, go into Emscripten's file system. */

/** Where the packs put the standard library. */
export const PYTHONPATH = "/lib/python3.14";

/** Pyodide insists on a zipped standard library. Ours is in packs, which import sooner. */
export const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Uint8Array(18));

const [FOLDER, FILE] = [0o40777, 0o100666];

/** @type {(FS: any, pack: Uint8Array) => void} */
export function install(FS, pack) {
  let end = pack.indexOf(10) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, end)));
  for (const [path, size] of Object.entries(sizes)) {
    end += size;
    addFile(FS, path, pack.subarray(end - size, end));
  }
}

/**
 * Not `FS.writeFile`, which learns that a name is free by catching exceptions, and is slow.
 * @type {(FS: any, path: string, bytes: Uint8Array) => void}
 */
export function addFile(FS, path, bytes) {
  const names = path.split("/").slice(1);
  let node = FS.root;
  for (const [depth, name] of names.entries()) {
    const mode = depth < names.length - 1 ? FOLDER : FILE;
    node = Object.hasOwn(node.contents, name)
      ? node.contents[name]
      : node.node_ops.mknod(node, name, mode, 0);
  }
  Object.assign(node, { contents: bytes, usedBytes: bytes.length });
}
