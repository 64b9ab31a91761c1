import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // tsc knows the globals that miniquad's scripts add, from globals.d.ts, and checks every name.
  { files: ["src/**"], languageOptions: { globals: globals.browser }, rules: { "no-undef": "off" } },
  { files: ["worker/**"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["test/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
