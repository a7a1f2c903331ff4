import js from "@eslint/js";
import globals from "globals";
import imports from "./tools/eslint-imports.js";

const UI = [
  "shared",
  "board",
  "controls",
  "viewer",
  "assist",
  "fork",
  "calendar",
  "review",
  "result",
  "live",
  "circles",
  "me",
];
const ABOVE_THE_MODEL = [...UI.map((folder) => `ui/${folder}`), "app", "pages"];
const MODEL = {
  klondike: [],
  play: ["klondike"],
  search: ["klondike", "play"],
  player: ["klondike", "play"],
  api: ["klondike", "play", "player"],
};
/** Each folder of static/js, with those that it may import. Above the model, all that come before. */
const LAYERS = { ...MODEL, offline: [] };
for (const [index, folder] of ABOVE_THE_MODEL.entries()) {
  LAYERS[folder] = [...Object.keys(MODEL), ...ABOVE_THE_MODEL.slice(0, index)];
}

const STORAGE = ["localStorage", "sessionStorage"];

export default [
  { ignores: [".*/", "dist/", "static/vendor/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-shadow": "error" } },
  {
    files: ["static/js/**"],
    // The oldest browser that the game promises is that of iOS 15.4.
    languageOptions: { ecmaVersion: 2022 },
    plugins: { haru: { rules: { imports } } },
    rules: {
      "haru/imports": ["error", LAYERS],
      "no-restricted-globals": ["error", ...STORAGE],
      "no-restricted-properties": [
        "error",
        ...["timeout", "any"].map((property) => ({ object: "AbortSignal", property })),
        ...[
          "toSorted",
          "toReversed",
          "toSpliced",
          "requestSubmit",
          "checkVisibility",
          ...STORAGE,
        ].map((property) => ({ property })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "iOS 15 cannot parse this." },
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "iOS 15 has no lookbehind." },
        {
          selector: "TemplateLiteral :matches(TemplateLiteral, Literal[raw=/`/])",
          message: "The minifier corrupts a backtick inside a template literal. Use a variable.",
        },
      ],
    },
  },
  // The rules, the game and the player get no browser globals, which keeps the DOM out of them.
  {
    files: ["static/js/**"],
    ignores: ["static/js/{klondike,play,player}/**"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["static/js/{play,player}/**"],
    languageOptions: { globals: globals["shared-node-browser"] },
  },
  { files: ["tests/support/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "benchmarks/**", "tools/**"], languageOptions: { globals: globals.node } },
];
