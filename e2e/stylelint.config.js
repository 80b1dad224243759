import { readFileSync } from "node:fs";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

export default {
  extends: "stylelint-config-standard-scss",
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "no-descending-specificity": null,
    "declaration-property-value-allowed-list": { "z-index": [/^layers\./] },
    // The page's scale of type.
    "declaration-property-value-disallowed-list": {
      "font-size": [/^(?!(0\.75|0\.8|0\.85|0\.9|1|1\.1|1\.25|1\.6)rem)[\d.]+rem$/],
    },
    // prefixes.js says which prefixes are needed.
    "property-no-vendor-prefix": null,
    "plugin/no-unsupported-browser-features": [
      true,
      {
        browsers: browserslist,
        ignorePartialSupport: true,
        // Sass flattens nesting. The others are missing only where they have no use: a cursor or a
        // resize handle on a touch screen, and touch settings on a desktop.
        ignore: [
          "css-resize",
          "css-nesting",
          "css3-cursors",
          "css-touch-action",
          "text-size-adjust",
        ],
      },
    ],
  },
};
