/** Reads searches as JSON, and writes what each one finds, for `test_solver_twins.py`. */

import { readFileSync } from "node:fs";
import { Beam } from "../../../static/js/search/solver/beam.js";
import { search } from "../../../static/js/search/solver/search.js";

for (const { position, width, familyLimit, toBeat } of JSON.parse(readFileSync(0, "utf8"))) {
  const beam = new Beam(width);
  const line = search(position, beam, familyLimit, toBeat);
  console.log(JSON.stringify({ line, hadRoom: beam.hadRoom }));
}
