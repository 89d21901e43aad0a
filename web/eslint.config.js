import typescript from "typescript-eslint";

export default typescript.config(typescript.configs.strict, {
  files: ["**/*.{js,ts,tsx}"],
  rules: {
    eqeqeq: "error",
    "prefer-const": "error",
    "no-eval": "error",
    // Pasted text stays text.
    "no-restricted-syntax": [
      "error",
      "JSXAttribute[name.name='dangerouslySetInnerHTML']",
      "MemberExpression[property.name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
    ],
  },
});
