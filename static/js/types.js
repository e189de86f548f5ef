/** The shapes that panels and the frame share. docs/architecture.md shows them in use. */

/** @import { Notice, Replies, Result } from "./replies.js" */
/** @typedef {keyof Replies} Tool */
/** @typedef {Result & {answered: import("./engine/asking.js").Answered[]}} Reply What the frame reads of any tool's reply. */
/** @typedef {Record<string, any>} ViewData A part of a reply's `view`, which no tool declares. */
/** @typedef {Record<string, any>} Values What each field holds: a box its text, a list its rows, and any of them "" when empty. A value is never changed in place. */
/** @typedef {{signal?: AbortSignal, onProgress?: (done: number, piece: any) => void, view?: boolean, worker?: import("./engine/client.js").Session}} CallOptions */
/** @typedef {{label: string, set: object, code: string, values: Fills}} Choice One reading of a doubtful input. */
/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | Node>} Fills What a text's placeholders take. */

/**
 * Looks a key up under the panel, then its calculator, then `common`.
 * @typedef {{
 *   (key: string, fills?: Fills): string,
 *   parts: (key: string, fills?: Fills) => (string | Node)[],
 *   has: (key: string) => boolean,
 *   under: (key: string) => string[],
 * }} Translate
 */

/**
 * What a panel can read and do.
 * @typedef {object} View
 * @property {Translate} t
 * @property {Values} values Live: always what the form holds now.
 * @property {(changes: Values) => void} set Changes fields, which the user can undo.
 * @property {(changes: Values) => void} type Changes fields as typing does, with no step to undo.
 * @property {(record: string, values: Values, keep?: string[]) => void} replace Replaces a record
 *   whole, which the user can undo: its other figures are emptied and its other settings reset,
 *   except the fields named in `keep`.
 * @property {() => string[]} examples The labels of the fields that still hold the example's figures.
 * @property {(record: string) => Values} blank The changes that empty a record's figures and reset its settings.
 * @property {<T extends Tool>(tool: T, request: object) => Promise<Replies[T] & Reply>} call
 *   A further call for the answer that is shown. It rejects with an `AbortError`
 *   once that answer is gone.
 * @property {(panel: string, changes?: Values) => void} open Goes to a panel with fields filled
 *   in, which the user can undo.
 */

/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {HTMLElement} [input] What the label and the messages belong to; else `element`.
 * @property {boolean} [group] Holds several inputs, so it is labelled as a group.
 * @property {(value: any) => void} show Puts a value in that came from elsewhere.
 * @property {() => {count: number, claimed: any}} [exampleRows] How many rows of a list are
 *   still the example's, and the field's value with those made the user's own.
 * @property {() => void} [refresh] Told when any field has changed.
 * @property {(column: string) => string | undefined} [labelOf] A column's label.
 * @property {(reply: any) => void} [answered] Told of each reply, and null of a refusal. Each
 *   control says which reply it takes.
 * @property {(error: import("./engine/client.js").InputError) => void} [refused] Told if it is at fault.
 */

/** @typedef {(value: any, undoable?: boolean) => void} Edit */
/** @typedef {(value: any, view: View, field: Field) => Promise<Values> | null} Read */
/**
 * A control may bring its fields' `read`, and turn the text that an earlier release held into its value.
 * @typedef {((field: Field, view: View, edit: Edit) => Control) & {read?: Read, upgrade?: (text: string) => any}} MakeControl
 */

/**
 * One input. Fields of one record that have one name hold one value, on every tab.
 * Its texts are `fields.<name>.label`, and optionally `.hint`, `.unit`, `.placeholder`,
 * `.options.<option>` and `.presets.<key>`.
 * @typedef {object} Field
 * @property {string} name Its name in links, so it is kept for good.
 * @property {"number" | "whole" | "signed" | "percent" | "signed-percent" | "text" | "hash"
 *   | "lines" | "file" | "choice" | "select" | "check" | "hidden" | MakeControl} kind
 *   `number`, `whole` and `percent` open a number pad, which has no minus sign and no slash.
 * @property {string} [record] The user's record that it belongs to; else it belongs to its tab.
 * @property {any} [example] What it shows until it is typed. A checked box holds "true".
 * @property {Values} [examples] The example in other languages, by their tags.
 * @property {boolean} [optional] Its example goes at the first edit of its record.
 * @property {boolean} [setting] Its example is a default, not somebody's figure, so it is not marked
 *   or named as an example. True of choices and check boxes unless it says otherwise.
 * @property {boolean} [source] While it shows its example, what its panel carries is only borrowed.
 *   True of every `file` field.
 * @property {boolean} [collection] Its value is members by id. Each is stored by itself, so those
 *   that two browser tabs add both stay.
 * @property {boolean} [lasting] No link and no example replaces its record.
 * @property {boolean | ((value: any) => boolean)} [private] Stays out of links. True of files and collections.
 * @property {Read} [read] If the value is text that is yet to be read, gives the changes that it
 *   comes to, its own among them. They are stored before the panel asks for its answer.
 * @property {boolean} [many] A `file` field that takes several files, and sends them as a list.
 * @property {string[]} [options] For `choice` (a few, side by side) and `select`.
 * @property {Values} [presets] Values offered as buttons, by key.
 * @property {string} [maker] A panel that works this value out; its link is `fields.<name>.make`.
 * @property {string | false} [sendAs] The request's field, if not `name`; false sends nothing.
 * @property {string[]} [alsoFor] Further fields of the request whose messages belong beside it.
 * @property {(values: Values) => boolean} [when] A hidden field is not sent.
 * @property {(values: Values) => string} [texts] Takes its texts from `fields.<this>` instead.
 * @property {(value: any, values: Values) => Values} [fills] Other fields that an edit changes.
 * @property {string[]} [outdates] Fields of its record that were typed for its last value. An edit
 *   empties them, which the user can undo.
 * @property {string[]} [describedBy] The same, but only when half of the user's own text or more goes,
 *   and not when it is corrected or added to.
 * @property {boolean} [shadows] On its panels, its name hides that of another record's field.
 * @property {string} [fold] Tucks it away under the heading `folds.<fold>`.
 * @property {boolean} [wide] Takes the form's whole width, as all but number boxes do.
 * @property {boolean} [needed] Left empty, it is marked at once, though the tool could do without.
 */

/**
 * One question. Its texts are `<id>.tab`, `.title`, `.assumes` and `.terms.<term>`.
 * @template {Result} [R=any] Its tool's reply. The frame, which holds every panel, leaves it open.
 * @typedef {object} Panel
 * @property {string} id `calculator.name`; in links, so it is kept for good.
 * @property {string} [under] Shares this panel's tab, which its text `shared_tab` then names.
 * @property {Tool} [tool] The tool to call, if not `id`.
 * @property {(request: any, options: CallOptions) => Promise<R & Reply>} [ask] Calls it in its own way.
 * @property {Field[]} fields
 * @property {(request: Record<string, any>, values: Values) => object} [request] Reshapes it.
 * @property {(reply: R, view: View) => Child[]} render Headline first, then chart, then table.
 * @property {(pieces: any[], view: View) => Child[]} [renderSoFar] Shows the pieces of a long answer
 *   that the tool has yielded so far.
 * @property {(error: import("./engine/client.js").InputError, view: View) => Child} [remedy] A way
 *   on from a refusal, shown under it.
 * @property {Saved[]} [saves] What the user can save under a name.
 * @property {(values: Values, id: string) => Values} [fromVersion1] Turns the fields of a version 1
 *   link to the panel `id` into version 2's. A file's value is `EXAMPLE` or `OMITTED`, of store/link.js.
 * @property {(records: Record<string, Values>) => void} [upgrade] Turns texts, as work 1 and links 2
 *   held them, into today's values, in place. Any may be absent. It throws on one that is damaged.
 * @property {(values: Values) => Notice[]} [warnings] What a paste warned of, and still holds.
 * @property {(view: View) => Child[]} [extras] Shown under the form, whatever the answer.
 * @property {boolean} [manual] Long work: waits for the Run button.
 * @property {boolean} [verdict] An edit clears the answer instead of dimming it.
 */

/**
 * Figures that the user can save under a name. Its heading is the text `saved.<kind>`.
 * @typedef {object} Saved
 * @property {string} kind
 * @property {string} record
 * @property {string[]} [fields] Else the whole record.
 * @property {(reply: Reply | null) => Values | undefined} [from] What the answer found, to save and
 *   load in place of what was typed.
 */

/**
 * @typedef {object} Calculator
 * @property {string} id
 * @property {Panel[]} panels
 * @property {Record<string, string>} [moved] For each released panel that is gone, the one that opens.
 */

/** @typedef {Field & {record: string}} PlacedField */
/** @typedef {Omit<Panel, "fields"> & {fields: PlacedField[]}} PlacedPanel */

export {};
