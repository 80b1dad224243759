import js from "@eslint/js";
import globals from "globals";

// Paths are from the root of the repository, where scripts/lint runs.
export default [
  { ignores: ["e2e/test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { ignores: ["assets/**"], languageOptions: { globals: globals.node } },
];
