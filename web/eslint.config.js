import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["e2e/results"] },
  js.configs.recommended,
  typescript.configs.recommended,
  // The type checker knows the browser's names.
  { rules: { "no-undef": "off" } },
);
