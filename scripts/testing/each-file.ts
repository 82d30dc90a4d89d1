import { vi } from "vitest";

// Test files share a process, but each starts with no state from an earlier one's source or stubs.
vi.resetModules();
vi.unstubAllEnvs();
