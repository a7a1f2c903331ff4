/**
 * What each feature adds to a position's score. A change here changes the table of days.
 *
 * `waste_squared` is in sixteenths. `depth_squared`, of each column's face-down cards, is in quarters.
 * A stranded blocker has neither landing place face up. `landing_place_gone` is for a card that is
 * face down or in the talon. `lowest_foundation` is for each rank.
 *
 * iOS 15 cannot import JSON, so this is a script. The Python solver reads the object as JSON,
 * through the link `game/solver/weights.js`.
 */

// prettier-ignore
export default {
  "move_made": 16,
  "card_left": 24,
  "in_stock": 21,
  "in_waste": 10,
  "waste_squared": 5,
  "depth_squared": 7,
  "face_down_blocker": 13,
  "run_blocker": 17,
  "waste_blocker": 13,
  "stock_blocker": 6,
  "face_down_outranker": 6,
  "run_outranker": 8,
  "waste_outranker": 5,
  "stranded_blocker": 7,
  "landing_place_gone": 3,
  "low_card_in_waste": 2,
  "lowest_foundation": -4
};
