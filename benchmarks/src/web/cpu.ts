import { readdirSync, readFileSync } from "node:fs";

/** The CPU time so far of all the processes that this one has started, and of theirs. Linux only. */
export function childrenCpuMs(pid = String(process.pid), isCounted = false): number {
  let total = 0;
  try {
    for (const task of readdirSync(`/proc/${pid}/task`)) {
      const read = (name: string) => readFileSync(`/proc/${pid}/task/${task}/${name}`, "utf8").split(" ");
      if (isCounted) total += Number(read("schedstat")[0]) / 1e6;
      for (const child of read("children")) if (child) total += childrenCpuMs(child, true);
    }
  } catch (error) {
    // A thread or a process may end while it is read.
    if (!isCounted) throw error;
  }
  return total;
}

const MS_PER_TICK = 10;

/** The CPU time of the processes that this one has started and seen end, with those that they saw end. Linux only. */
export function endedChildrenCpuMs(): number {
  const stat = readFileSync("/proc/self/stat", "utf8");
  const [user, system] = stat.slice(stat.lastIndexOf(")")).split(" ").slice(14).map(Number);
  return (user + system) * MS_PER_TICK;
}
