const project = (browser, exclude = []) => ({
  test: {
    name: browser,
    provide: { browser },
    include: ["browser/*.test.ts"],
    exclude,
    testTimeout: 360_000,
    hookTimeout: 360_000,
  },
});

export default {
  test: {
    expect: { poll: { timeout: Number(process.env.PATIENCE_MS ?? 60_000) } },
    // One browser is enough for the tests that first train the sample.
    projects: [project("chromium"), project("firefox", ["browser/page.test.ts"])].map((own) => ({
      ...own,
      extends: true,
    })),
  },
};
