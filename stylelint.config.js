// Only to catch styles that the oldest supported browsers lack. Biome does the other checks.
export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    // The plugin does not know these, which came with Chrome 104.
    "property-disallowed-list": ["translate", "scale", "rotate"],
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        // Where these are missing, nothing is lost.
        ignore: [
          "css-overflow-anchor",
          "css-resize",
          "css-scrollbar",
          "css-selection",
          "css-touch-action",
        ],
      },
    ],
  },
};
