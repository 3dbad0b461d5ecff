import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["bin", "dist", "widget/dist", "widget/src/wire.gen.ts"]),
  js.configs.recommended,
  {
    // Browser tests hold functions that run in the page.
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommended, reactHooks.configs.flat.recommended],
    rules: {
      eqeqeq: ["error", "smart"],
      "no-duplicate-imports": "error",
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: "People's text must stay text." },
        {
          selector: `JSXElement[openingElement.name.name!='code'] > JSXText[value=/[A-Za-z]{2}/]:not([raw=/&nbsp;/]), JSXAttribute[name.name=/^(aria-label|title|label|alt)$/] > Literal[value=/[A-Za-z]/]`,
          message: "Words belong in widget/src/texts.",
        },
      ],
    },
  },
  {
    files: ["widget/src/**/*.{ts,tsx}"],
    ignores: ["widget/src/host/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "window", property: "openai", message: "Only src/host knows the host." },
        { object: "window", property: "parent", message: "Only src/host knows the host." },
      ],
    },
  },
  {
    // French is written with no-break spaces, which the rule already allows in plain strings.
    files: ["widget/src/texts/*/*.ts"],
    rules: { "no-irregular-whitespace": ["error", { skipTemplates: true }] },
  },
);
