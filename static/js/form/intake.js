/** Reads pasted text once, on its way in, and keeps the account of that reading for the answer. */
import { byRecord } from "../shell/catalogue.js";
import { rejoin } from "../store/history.js";
import { edit, isEmpty, shelfOf } from "../store/records.js";

/** @import { PlacedField, PlacedPanel, Reply, View } from "../types.js" */

/** By `record/name`: the text, what it came to, and Python's replies on the way. @type {Map<string, {text: unknown, landed: unknown, replies: Reply[]}>} */
const readings = new Map();

export class Intake {
  /** @param {PlacedPanel} panel @param {View} view */
  constructor(panel, view) {
    this.panel = panel;
    this.view = view;
  }

  /** The first visible field whose text is yet to be read. */
  get due() {
    const silent = { ...this.view, call: () => new Promise(() => {}) };
    return this.visible().find((field) => this.start(field, silent));
  }

  /** Reads a field. @param {PlacedField} field @returns {Promise<() => void>} Stores what it came to. */
  async read(field) {
    const { record, name } = field;
    const text = this.view.values[name];
    /** @type {Reply[]} */
    const replies = [];
    /** @type {View["call"]} */
    const call = async (tool, request) => {
      const reply = await this.view.call(tool, request);
      replies.push(reply);
      return reply;
    };
    const changes = (await this.start(field, { ...this.view, call })) ?? {};
    return () => {
      edit(byRecord(this.panel, changes), rejoin(shelfOf(record), name));
      readings.set(`${record}/${name}`, { text, landed: changes[name], replies });
    };
  }

  /** Of the lists that still stand as they were read. Changing a reply reads the text again. */
  accounts() {
    const replies = this.visible().flatMap(({ record, name }) => {
      const { text, landed, replies = [] } = readings.get(`${record}/${name}`) ?? {};
      const again = () => edit({ [record]: { [name]: text } }, true);
      const stands = landed === this.view.values[name] && !isEmpty(landed);
      return stands ? replies.map((reply) => ({ reply, again })) : [];
    });
    return {
      sources: Object.assign({}, ...replies.map(({ reply }) => reply.sources)),
      warnings: replies.flatMap(({ reply }) => reply.warnings),
      answered: replies.flatMap(({ reply, again }) =>
        reply.answered.map((it) => ({ ...it, again })),
      ),
    };
  }

  visible() {
    return this.panel.fields.filter(({ when }) => when?.(this.view.values) ?? true);
  }

  /** @type {(field: PlacedField, view: View) => ReturnType<import("../types.js").Read> | undefined} */
  start(field, view) {
    const read = field.read ?? (typeof field.kind === "function" ? field.kind.read : undefined);
    return read?.(view.values[field.name], view, field);
  }
}
