export default {
  test: {
    include: ["browser/*.test.ts"],
    testTimeout: 360_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
};
