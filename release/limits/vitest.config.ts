// One case at a time, since some take gigabytes. Each has its own cap on time.
export default { test: { include: ["*.test.ts"], fileParallelism: false, testTimeout: 0, hookTimeout: 0 } };
