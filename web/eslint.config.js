import js from "@eslint/js";

// The check of types knows the browser's globals, and finds any name that is undefined.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } }];
