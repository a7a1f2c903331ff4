import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "dist/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-shadow": "error" } },
  {
    files: ["static/js/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "TemplateLiteral :matches(TemplateLiteral, Literal[raw=/`/])",
          message: "The minifier corrupts a backtick inside a template literal. Use a variable.",
        },
      ],
    },
  },
  // The rules and the play layer get no browser globals, which keeps the DOM out of them.
  {
    files: ["static/js/**"],
    ignores: ["static/js/klondike/**", "static/js/play/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["static/js/play/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["tests/**", "benchmarks/**", "tools/**"], languageOptions: { globals: globals.node } },
];
