import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "dist/", "static/vendor/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-shadow": "error" } },
  {
    files: ["static/js/**"],
    // The oldest browser that the game promises is that of iOS 15.4.
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["timeout", "any"].map((property) => ({ object: "AbortSignal", property })),
        ...["toSorted", "toReversed", "toSpliced", "requestSubmit", "checkVisibility"].map(
          (property) => ({ property }),
        ),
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
