/**
 * Calls that answer Python's questions as the user has answered them before.
 *
 * Only the choice is remembered, never the fields that it sets: those come from the question as
 * it is asked now, so a reply cannot change an input that it was not given for.
 */
import { put, shelf } from "../store/device.js";
import { same } from "../store/ids.js";
import { call, InputError } from "./client.js";

/** @import { Replies } from "../replies.js" */
/** @import { CallOptions, Choice, Reply, Tool } from "../types.js" */
/** @typedef {{topic: string, question: InputError, choice: Choice, again?: () => void}} Answered `again` puts back a text that was read with it. */

const MOST_QUESTIONS = 200;
const MOST_REMEMBERED = 500;

/** A refusal that has choices, and what the page files its reply under. */
export class Question extends InputError {
  /** @param {InputError} error @param {string} topic @param {Answered[]} answered */
  constructor(error, topic, answered) {
    super({ ...error, message: error.message });
    this.topic = topic;
    this.answered = answered;
  }
}

/**
 * The reply gains `answered`: the remembered choices that it rests on. So does a refusal.
 * @template {Tool} T
 * @param {T} tool
 * @param {Record<string, any>} request
 * @param {CallOptions} [options]
 * @returns {Promise<Replies[T] & Reply>}
 */
export async function ask(tool, request, options) {
  /** @type {Answered[]} */
  const answered = [];
  for (let sent = request; ; ) {
    try {
      return { ...(await call(tool, sent, options)), answered };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!error.choices.length) throw Object.assign(error, { answered });
      const about = error.scope ?? request[error.field ?? ""];
      const topic = digest([error.code, error.values, error.row, about]);
      const choice = error.choices.find((offered) => nameOf(offered) === remembered(topic));
      const next = { ...sent, ...choice?.set };
      if (!choice || same(sent, next) || answered.length >= MOST_QUESTIONS) {
        throw new Question(error, topic, answered);
      }
      answered.push({ topic, question: error, choice });
      sent = next;
    }
  }
}

/** @type {(topic: string, choice: Choice | null) => void} */
export function choose(topic, choice) {
  const newestFirst = Object.entries(shelf("replies")).sort(([, a], [, b]) => b.time - a.time);
  put("replies", {
    ...Object.fromEntries(newestFirst.slice(MOST_REMEMBERED - 1).map(([key]) => [key, undefined])),
    [`to/${topic}`]: choice ? { choice: nameOf(choice), time: Date.now() } : undefined,
  });
}

/** Whether the user still stands by the choices behind a reply. @param {Reply} reply */
export function stillChosen({ answered }) {
  return answered.every((a) => remembered(a.topic) === nameOf(a.choice));
}

/** @param {string} topic */
const remembered = (topic) => shelf("replies")[`to/${topic}`]?.choice;

/** `gives`, what the reading would come to, differs from file to file. @param {Choice} choice */
const nameOf = ({ code, values: { gives: _, ...values } }) => digest([code, values]);

/** Two 32-bit FNV-style hashes; `crypto.subtle` is missing on plain HTTP. @param {unknown} value */
function digest(value) {
  const text = JSON.stringify(value);
  let [a, b] = [0x811c9dc5, text.length];
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
    b = Math.imul(b ^ text.charCodeAt(i), 0x5bd1e995) ^ (b >>> 15);
  }
  return `${(a >>> 0).toString(36)}-${(b >>> 0).toString(36)}`;
}
