export default { test: { include: ["*.test.ts"], testTimeout: 400_000, hookTimeout: 400_000 } };
