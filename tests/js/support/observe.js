/** Reads walks as JSON, and writes what the rules say at each step, for `test_twins.py`. */

import { readFileSync } from "node:fs";
import { deal } from "../../../static/js/klondike/deal.js";
import { replay } from "../../../static/js/klondike/replay.js";
import { legalMoves } from "../../../static/js/klondike/rules.js";
import { positionsAlong } from "./players.js";

Error.stackTraceLimit = 0; // most moves are refused, and a trace for each would be most of the time

const { walks, everyMove } = JSON.parse(readFileSync(0, "utf8"));

function faultOf(position, move) {
  const { fault, moveNumber } = replay(position, [move]);
  return moveNumber ? fault : null;
}

for (const { day, candidate, moves, skip } of walks) {
  for (const position of positionsAlong(deal(day, candidate), moves).slice(skip)) {
    const faults = everyMove.map((move) => faultOf(position, move));
    console.log(JSON.stringify({ position, legal: legalMoves(position).sort(), faults }));
  }
}
