import call from "./call.js";
import deal from "./deal.js";
import equity from "./equity.js";
import payouts from "./payouts.js";
import pressure from "./pressure.js";

/** @type {import("../../types.js").Calculator} */
export default { id: "icm", panels: [equity, deal, pressure, call, payouts] };
