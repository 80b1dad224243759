export default {
  extends: "stylelint-config-standard-scss",
  rules: { "no-descending-specificity": null },
};
