import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "dist/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-shadow": "error" } },
  // The rules and the play layer get no browser globals, which keeps the DOM out of them.
  {
    files: ["static/js/**"],
    ignores: ["static/js/klondike/**", "static/js/play/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["static/js/play/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["tests/**", "benchmarks/**", "tools/**"], languageOptions: { globals: globals.node } },
];
