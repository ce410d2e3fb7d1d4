// The program of every matching thread.
import { setPriority } from 'node:os';
import { indexTasks } from './index-tasks';
import { workTasks } from './work-tasks';

/** Requests go first when cores are short. Only Linux gives a thread a priority of its own. */
const NICENESS = 5;
try {
  if (process.platform === 'linux') setPriority(NICENESS);
} catch {
  // The whole process already has a lower one.
}

const tasks: Record<string, (...values: never[]) => unknown> = { ...workTasks, ...indexTasks };

export default function run({ name, values }: { name: string; values: never[] }): unknown {
  const task = tasks[name];
  if (!task) throw new Error(`There is no task named ${name}.`);
  return task(...values);
}
