/** Reads searches as JSON, and writes what each one finds, for `test_solver_twins.py`. */

import { readFileSync } from "node:fs";
import { Search } from "../../../static/js/search/solver/search.js";

for (const { start, position, toBeat, ...pass } of JSON.parse(readFileSync(0, "utf8"))) {
  const search = new Search(start);
  const line = search.solve(position, pass, toBeat);
  console.log(JSON.stringify({ line, hadRoom: search.hadRoom }));
}
