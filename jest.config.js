/** These packages ship only ES modules, so Jest must transpile them like our own code. */
const esmOnly = [
  "hucre",
  "marked",
  "p-map",
  "@noble",
  "d3-.*",
  "delaunator",
  "robust-predicates",
  "internmap",
  "tinyqueue",
];

module.exports = {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts?(x)"],
  testPathIgnorePatterns: ["/test/e2e/"],
  transform: { "\\.(m?js|tsx?)$": "@swc/jest" },
  transformIgnorePatterns: [`/node_modules/(?!(${esmOnly.join("|")})/)`],
  testTimeout: 120_000,
};
