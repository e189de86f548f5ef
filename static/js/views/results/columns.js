/** A log's columns with their first cells, and the role that each was given, to change. */
import { fill, h } from "../../dom.js";

/** @import { MakeControl } from "../../types.js" */

/**
 * The field holds the user's own choices as JSON: a column's number, or null, for each role.
 * @type {MakeControl}
 */
export const columnChooser = (field, { t, values }, edit) => {
  const [used, unused] = [h("div", { class: "log-roles" }), h("div", { class: "log-roles" })];
  const summary = h("summary");
  const more = h("details", { class: "fold" }, summary, unused);
  const element = h("div", {}, used, more);
  /** @type {unknown[]} */
  let drawn = [];

  /** @returns {Record<string, unknown>} */
  function choices() {
    try {
      return { ...JSON.parse(values[field.name]) };
    } catch {
      return {};
    }
  }

  /** @param {number} number From 1. */
  function roleOf(number) {
    const taken = Object.entries({ ...values.log_read.columns, ...choices() });
    return taken.findLast(([, column]) => column === number)?.[0] ?? "";
  }

  /** @type {(header: string, index: number) => HTMLElement} */
  function column(header, index) {
    const { roles, first_rows } = values.log_read.view;
    const role = roleOf(index + 1);
    const options = ["", ...roles].map((value) =>
      h("option", { value, selected: value === role }, t(`results.roles.${value || "none"}`)),
    );
    const onchange = () => {
      const now = select.value && { [select.value]: index + 1 };
      edit(JSON.stringify({ ...choices(), ...(role && { [role]: null }), ...now }), true);
    };
    const select = h("select", { "data-column": index + 1, onchange }, options);
    const cells = first_rows.map((/** @type {string[]} */ row) => h("bdi", {}, row[index] || "—"));
    return h("label", {}, h("span", {}, h("b", {}, header), h("small", {}, cells)), select);
  }

  function refresh() {
    const now = [values.log_read, values[field.name]];
    if (!values.log_read?.view || now.every((value, i) => value === drawn[i])) return;
    drawn = now;
    const focused = element.querySelector(":focus")?.getAttribute("data-column");
    /** @type {HTMLElement[]} */
    const columns = values.log_read.view.headers.map(column);
    const others = columns.filter((_, index) => !roleOf(index + 1));
    fill(
      used,
      columns.filter((it) => !others.includes(it)),
    );
    fill(unused, others);
    fill(summary, t("results.other_columns", { count: others.length }));
    more.hidden = !others.length;
    /** @type {HTMLElement | null} */
    const select = element.querySelector(`[data-column="${focused}"]`);
    more.open ||= more.contains(select);
    select?.focus();
  }

  return { element, group: true, show: refresh, refresh };
};
