/** The tests that need Chromium, LibreOffice or another program besides Node. */
module.exports = {
  ...require("./jest.config"),
  roots: ["<rootDir>/test/e2e"],
  testPathIgnorePatterns: [],
  maxWorkers: 1,
};
