/** Settles as `work` does, or rejects with `lateError()` after so long. The work itself goes on. */
export async function withinTime<Result>(
  milliseconds: number,
  work: () => Promise<Result>,
  lateError: () => Error,
): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(lateError()), milliseconds);
  });
  try {
    return await Promise.race([work(), late]);
  } finally {
    clearTimeout(timer);
  }
}
