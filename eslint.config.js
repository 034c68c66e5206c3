import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv", "public", "dist"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  { files: ["py/valle/web/build/**", "tests/unit/**"], languageOptions: { globals: globals.node } },
];
