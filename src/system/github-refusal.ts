/** Whether a request failed for lack of access. GitHub answers 404 for what a token may not see, and 403 for a rate limit too. */
export function isRefusal(error: unknown): boolean {
  const { status, message } = error as { status?: number; message: string };
  return status === 404 || (status === 403 && !/rate limit/i.test(message));
}
