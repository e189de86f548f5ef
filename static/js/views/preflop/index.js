import drill from "../review/drill.js";
import review from "../review/review.js";
import chart from "./chart.js";
import solve from "./solve.js";

/** @type {import("../../types.js").Calculator} */
export default { id: "pushfold", panels: [solve, review, drill, chart] };
