export default {
  test: { include: ["*.test.ts"], testTimeout: 180_000, hookTimeout: 120_000, expect: { poll: { timeout: 60_000 } } },
};
