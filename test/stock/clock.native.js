/** Runs `work` with the clock of a service in this process put forward. */
export async function minutesLater(minutes, work) {
  const { now } = Date;
  Date.now = () => now() + minutes * 60_000;
  try {
    return await work();
  } finally {
    Date.now = now;
  }
}
