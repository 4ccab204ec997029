import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build"] },
  js.configs.recommended,
  { files: ["src/**"], languageOptions: { ecmaVersion: 2021, globals: globals.browser } },
  { files: ["src/**/*.cjs"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/**", "tools/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
